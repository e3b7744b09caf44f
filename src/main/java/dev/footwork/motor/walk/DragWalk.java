package dev.footwork.motor.walk;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.WalkSettings;
import org.joml.Vector3d;

/** Acceleration is in step with how far the velocity is from the wish. There is no control in the air. */
final class DragWalk implements WalkModel {
    private final double drag;
    private final Vector3d wish = new Vector3d();

    DragWalk(Settings settings) {
        drag = settings.get(WalkSettings.DRAG);
    }

    @Override
    public void step(Stride stride, double seconds) {
        if (stride.onGround) {
            stride.velocity.lerp(stride.wish(wish), stride.traction * drag * seconds);
        }
    }

    @Override
    public void integrate(Stride stride, double seconds) {
        if (!stride.onGround) {
            stride.velocity.mul(seconds, stride.travel);
            return;
        }
        double rate = stride.traction * drag;
        double closed = -StrictMath.expm1(-rate * seconds);
        stride.velocity.sub(stride.wish(wish), stride.travel).mul(closed / rate).fma(seconds, wish);
        stride.velocity.lerp(wish, closed);
    }
}
