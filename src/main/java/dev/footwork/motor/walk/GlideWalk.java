package dev.footwork.motor.walk;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GlideSettings;
import org.joml.Vector3d;

/** Velocity moves straight toward the stick at a steady rate, with a glide's own top speed. */
public final class GlideWalk implements WalkModel {
    private final double speed;
    private final double acceleration;
    private final Vector3d wish = new Vector3d();

    public GlideWalk(Settings settings) {
        speed = settings.get(GlideSettings.SPEED);
        acceleration = settings.get(GlideSettings.ACCELERATION);
    }

    @Override
    public void step(Stride stride, double seconds) {
        integrate(stride, seconds);
    }

    @Override
    public void integrate(Stride stride, double seconds) {
        ApproachWalk.approach(stride, stride.direction.mul(stride.stickLength * speed, wish), acceleration, seconds);
        stride.noteLevelSpeed();
    }
}
