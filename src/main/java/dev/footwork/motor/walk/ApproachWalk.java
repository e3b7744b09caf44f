package dev.footwork.motor.walk;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.WalkSettings;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Velocity moves straight toward the wish at a steady rate. */
final class ApproachWalk implements WalkModel {
    private final double acceleration;
    private final double deceleration;
    private final double airAcceleration;
    private final Vector3d wish = new Vector3d();

    ApproachWalk(Settings settings) {
        acceleration = settings.get(WalkSettings.ACCELERATION);
        deceleration = settings.get(WalkSettings.DECELERATION);
        airAcceleration = settings.get(WalkSettings.AIR_ACCELERATION);
    }

    @Override
    public void step(Stride stride, double seconds) {
        integrate(stride, seconds);
    }

    @Override
    public void integrate(Stride stride, double seconds) {
        double onGround = stride.traction * (stride.stickLength > 0 ? acceleration : deceleration);
        approach(stride, stride.wish(wish), stride.onGround ? onGround : airAcceleration, seconds);
    }

    /** The velocity changes evenly until it meets the wish, and then holds. */
    static void approach(Stride stride, Vector3dc wish, double rate, double seconds) {
        double gap = wish.distance(stride.velocity);
        boolean arrives = gap < rate * seconds;
        double changing = arrives ? gap / rate : seconds;
        stride.velocity.mul(changing / 2, stride.travel);
        if (arrives) {
            stride.velocity.set(wish);
        } else if (gap > 0) {
            stride.velocity.lerp(wish, rate * seconds / gap);
        }
        stride.travel.fma(seconds - changing / 2, stride.velocity);
    }
}
