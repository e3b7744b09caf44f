package dev.footwork.motor.travel;

import dev.footwork.geometry.Vectors;
import dev.footwork.level.GravityField;
import dev.footwork.level.UniformGravity;
import dev.footwork.motor.state.MotorState;
import dev.footwork.mover.Body;
import dev.footwork.mover.BodyShape;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Keeps a character standing along the gravity field's up, and carries its directions round with it. */
public final class Upright {
    /** Ups whose cosine is under this are all but opposite, and no least turn leads from one to the other. */
    private static final double REVERSED = -1 + 1e-6;

    private final GravityField gravity;
    private final double radius;

    /** Whether a drift bends with the flight. It does only in a level with surfaces, so that older traces stand. */
    private final boolean bendsDrift;

    private final Vector3d centre = new Vector3d();
    private final Vector3d next = new Vector3d();

    public Upright(GravityField gravity, BodyShape shape, boolean bendsDrift) {
        this.bendsDrift = bendsDrift;
        this.gravity = gravity;
        radius = shape.outerRadius();
    }

    /**
     * Turns the character to the up of where it will be in {@code seconds}. A tick that is played about the up of its
     * middle flies a chord of the level curve, and so keeps its altitude.
     *
     * <p>The field is read at the lower sphere's centre, since at the feet it may have no direction. The capsule turns
     * about that centre too, and so stays on its ground.
     */
    public void turn(MotorState state, double seconds) {
        if (gravity instanceof UniformGravity) {
            return;
        }
        Body body = state.body;
        body.feet.fma(radius, body.up, centre);
        Vectors.flatten(next.set(body.velocity), body.up).mul(seconds).add(centre);
        gravity.up(next, next);
        Vectors.resize(carry(state.heading, body.up), 1);
        if (!body.support.isSurface()) {
            // A flight bends with the field, so a jump draws the same curve as it does on a flat floor.
            double vertical = body.verticalVelocity();
            carry(Vectors.flatten(body.velocity, body.up), body.up).fma(vertical, next);
            body.groundNormal.set(next);
            if (bendsDrift) {
                carry(state.ride.drift, body.up);
            }
        }
        body.up.set(next);
        centre.fma(-radius, next, body.feet);
    }

    /** Takes a vector across the old up through the least turn to the new one, which is two reflections in one. */
    private Vector3d carry(Vector3d across, Vector3dc oldUp) {
        double cosine = oldUp.dot(next);
        if (cosine > REVERSED) {
            double share = across.dot(next) / (1 + cosine);
            across.fma(-share, oldUp).fma(-share, next);
        }
        return Vectors.flatten(across, next);
    }
}
