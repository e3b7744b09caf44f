package dev.footwork.motor.walk;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.WalkSettings;
import org.joml.Vector3d;

/** Acceleration is in step with how far the velocity is from the wish. The air has a rate of its own. */
final class DragWalk implements WalkModel {
    private final double drag;
    private final double airFriction;
    private final Vector3d wish = new Vector3d();

    DragWalk(Settings settings) {
        drag = settings.get(WalkSettings.DRAG);
        airFriction = settings.get(WalkSettings.AIR_FRICTION);
    }

    @Override
    public void step(Stride stride, double seconds) {
        double rate = rate(stride);
        if (rate > 0) {
            stride.velocity.lerp(stride.wish(wish), rate * seconds);
        }
    }

    @Override
    public void integrate(Stride stride, double seconds) {
        double rate = rate(stride);
        if (rate == 0) {
            stride.velocity.mul(seconds, stride.travel);
            return;
        }
        double closed = -StrictMath.expm1(-rate * seconds);
        stride.velocity.sub(stride.wish(wish), stride.travel).mul(closed / rate).fma(seconds, wish);
        stride.velocity.lerp(wish, closed);
    }

    private double rate(Stride stride) {
        return stride.onGround ? stride.traction * drag : airFriction;
    }
}
