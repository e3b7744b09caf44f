package dev.footwork.motor.walk;

import dev.footwork.geometry.Vectors;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import dev.footwork.motor.state.MotorState;
import dev.footwork.mover.Body;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Keeps running into a wall from turning into running along it, if the preset asks for that. */
public final class WallBrake {
    /** The stepped rule brakes less at higher tick rates. The exact one always brakes as it does with this tick. */
    private static final double REFERENCE_TICK = 1.0 / 50;

    private static final double BRAKING_SPAN = 1.0 / 600;

    /** Slower than this into a wall, in metres a second, a body was leaning on it already. */
    private static final double LEANING_SPEED = 1e-6;

    private final Walk walk;
    private final boolean on;
    private final boolean exact;
    private final Vector3d lost = new Vector3d();

    public WallBrake(Settings settings, Walk walk) {
        this.walk = walk;
        on = settings.get(WalkSettings.WALL_BRAKING);
        exact = TimingSettings.isExact(settings);
    }

    /** After a move: if it met a wall, keeps only as much of the velocity as went where it was meant to. */
    public void apply(MotorState state, boolean metWall, Vector3d made, Vector3d intended, double seconds) {
        state.wallBraked = on && metWall;
        if (state.wallBraked) {
            brake(state.body, made, intended, seconds);
        }
    }

    /** Braking and walking act in turn, so while both are at work an exact span has to be short. */
    public static double longestSpan(MotorState state) {
        return state.wallBraked ? BRAKING_SPAN : Double.POSITIVE_INFINITY;
    }

    private void brake(Body body, Vector3d made, Vector3d intended, double seconds) {
        Vectors.flatten(made, body.up);
        double intendedSquared = Vectors.flatten(intended, body.up).lengthSquared();
        if (intendedSquared < Vectors.NEGLIGIBLE_SQUARED) {
            return;
        }
        double vertical = body.verticalVelocity();
        if (exact) {
            Vectors.flatten(body.velocity, body.up)
                    .mul(exactShare(body.velocity.length(), intended.sub(made, lost), seconds));
        } else {
            made.mul(Math.max(0, Math.min(1, made.dot(intended) / intendedSquared)) / seconds, body.velocity);
        }
        if (body.isGrounded()) {
            Vectors.lift(body.velocity, body.groundNormal, body.up);
        } else {
            body.setVerticalVelocity(vertical);
        }
    }

    /**
     * The share is the squared cosine between the velocity and the wall. An impact pays it once. A body that leans on
     * the wall with acceleration a lost a t^2 / 2 of its travel, and pays it for each reference tick that passed.
     */
    private double exactShare(double along, Vector3dc lostTravel, double seconds) {
        double distance = lostTravel.length();
        if (along == 0 || distance == 0) {
            return 1;
        }
        double impact = walk.startVelocity().dot(lostTravel) / distance;
        double into = impact > LEANING_SPEED ? impact : 2 * distance / (seconds * seconds) * REFERENCE_TICK;
        double share = along * along / (along * along + into * into);
        return impact > LEANING_SPEED ? share : 1 - (1 - share) * Math.min(1, seconds / REFERENCE_TICK);
    }
}
