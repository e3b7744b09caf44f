package dev.footwork.motor.walk;

import dev.footwork.geometry.Vectors;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import org.joml.Vector3d;

/** A rigid body: the stick pushes it while it is under top speed, slopes pull it, and friction stops it. */
final class ForceWalk implements WalkModel {
    /** Friction turns with the velocity, which has no closed form, so the exact rule takes steps this short. */
    private static final double SUB_STEP_SECONDS = 1.0 / 2400;

    /** A push that climbs by less than this sine is level. */
    private static final double LEVEL = 1e-9;

    private final double acceleration;
    private final double friction;
    private final double gravity;
    private final Vector3d pull = new Vector3d();
    private final Vector3d coasting = new Vector3d();

    ForceWalk(Settings settings) {
        acceleration = settings.get(WalkSettings.ACCELERATION);
        friction = settings.get(WalkSettings.FRICTION);
        gravity = settings.get(GravitySettings.ACCELERATION);
    }

    @Override
    public boolean handlesSteepGround() {
        return true;
    }

    @Override
    public void step(Stride stride, double seconds) {
        if (mayPush(stride) && stride.velocity.length() < stride.topSpeed) {
            stride.velocity.fma(pushOf(stride) * seconds, stride.direction);
        }
        rub(stride, stride.velocity, seconds);
    }

    /** The push is always on, so it can steer at top speed, but it may not carry the body past that speed. */
    @Override
    public void integrate(Stride stride, double seconds) {
        int steps = Math.max(1, (int) Math.round(seconds / SUB_STEP_SECONDS));
        double step = seconds / steps;
        double push = mayPush(stride) ? pushOf(stride) * step : 0;
        stride.travel.zero();
        for (int i = 0; i < steps; i++) {
            stride.travel.fma(step / 2, stride.velocity);
            double limit = Math.max(
                    stride.topSpeed,
                    rub(stride, coasting.set(stride.velocity), step).length());
            if (rub(stride, stride.velocity.fma(push, stride.direction), step).length() > limit) {
                Vectors.resize(stride.velocity, limit);
            }
            stride.travel.fma(step / 2, stride.velocity);
        }
    }

    private double pushOf(Stride stride) {
        return stride.traction * stride.stickLength * acceleration;
    }

    private static boolean mayPush(Stride stride) {
        return stride.onGround && !stride.rising && !(stride.steep && stride.direction.dot(stride.up) > LEVEL);
    }

    /** On steep ground the body is in flight, which brings the pull of gravity already. */
    private Vector3d rub(Stride stride, Vector3d velocity, double seconds) {
        if (!stride.touching) {
            return velocity;
        }
        if (!stride.steep) {
            velocity.fma(-gravity * seconds, Vectors.flatten(pull.set(stride.up), stride.normal));
        }
        double loss = stride.traction * friction * gravity * stride.normal.dot(stride.up) * seconds;
        return Vectors.resize(velocity, Math.max(0, velocity.length() - loss));
    }
}
