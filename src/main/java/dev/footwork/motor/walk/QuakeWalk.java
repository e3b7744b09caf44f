package dev.footwork.motor.walk;

import dev.footwork.geometry.Vectors;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.WalkSettings;
import org.joml.Vector3d;

/**
 * Quake's rule: friction slows the body on the ground, and the stick then pushes it. Only the part of the velocity
 * along the stick is limited, so a push from the side gains speed without end. That is strafe jumping.
 */
final class QuakeWalk implements WalkModel {
    /** The stepped rule stops a body that is slower than an inch a second. */
    private static final double CREEP_SPEED = 0.0254;

    /** Each is the push for one metre a second of the wish, so a sprint pushes harder and a light tilt less. */
    private final double groundGain;

    private final double airGain;
    private final double friction;
    private final double stopSpeed;
    private final double airWishCap;
    private final FineSteps fineSteps = new FineSteps(this::advanceOnGround);

    QuakeWalk(Settings settings) {
        double speed = settings.get(WalkSettings.SPEED);
        double cap = settings.get(WalkSettings.AIR_WISH_CAP);
        groundGain = settings.get(WalkSettings.ACCELERATION) / speed;
        airGain = settings.get(WalkSettings.AIR_ACCELERATION) / speed;
        friction = settings.get(WalkSettings.GROUND_FRICTION);
        stopSpeed = settings.get(WalkSettings.STOP_SPEED);
        airWishCap = cap > 0 ? cap : Double.POSITIVE_INFINITY;
    }

    @Override
    public void step(Stride stride, double seconds) {
        Vector3d velocity = stride.velocity;
        if (!stride.isWalking()) {
            velocity.fma(gainInAir(stride, seconds), stride.direction);
            return;
        }
        Vectors.resize(velocity, velocity.length() < CREEP_SPEED ? 0 : speedAfterFriction(stride, velocity, seconds));
        pushOnGround(stride, velocity, seconds);
    }

    /** In the air the velocity changes evenly until it meets the limit, and then holds. */
    @Override
    public void integrate(Stride stride, double seconds) {
        if (stride.isWalking()) {
            fineSteps.integrate(stride, seconds);
            return;
        }
        double gain = gainInAir(stride, seconds);
        double changing = gain > 0 ? gain / (airGain * stride.wishSpeed()) : 0;
        stride.velocity.mul(seconds, stride.travel).fma(gain * (seconds - changing / 2), stride.direction);
        stride.velocity.fma(gain, stride.direction);
    }

    /**
     * Friction that is left over once it has stopped the body acts against the push, as it would in the next of many
     * shorter steps. So a start from rest is smooth, and a push that is weaker than friction moves nothing.
     */
    private void advanceOnGround(Stride stride, Vector3d velocity, double seconds) {
        double spare = lossToFriction(stride, velocity, seconds) - velocity.length();
        Vectors.resize(velocity, speedAfterFriction(stride, velocity, seconds));
        pushOnGround(stride, velocity, seconds);
        if (spare > 0) {
            Vectors.resize(velocity, Math.max(0, velocity.length() - spare));
        }
    }

    private double speedAfterFriction(Stride stride, Vector3d velocity, double seconds) {
        return Math.max(0, velocity.length() - lossToFriction(stride, velocity, seconds));
    }

    private double lossToFriction(Stride stride, Vector3d velocity, double seconds) {
        return stride.traction * friction * Math.max(velocity.length(), stopSpeed) * seconds;
    }

    private void pushOnGround(Stride stride, Vector3d velocity, double seconds) {
        double wish = stride.wishSpeed();
        double room = wish - velocity.dot(stride.direction);
        velocity.fma(Math.max(0, Math.min(stride.traction * groundGain * wish * seconds, room)), stride.direction);
    }

    private double gainInAir(Stride stride, double seconds) {
        double wish = stride.wishSpeed();
        double room = Math.min(wish, airWishCap) - stride.velocity.dot(stride.direction);
        return Math.max(0, Math.min(airGain * wish * seconds, room));
    }
}
