package dev.footwork.motor.walk;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Vectors;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.SlideSettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import org.joml.Vector3d;

/** Rides steep ground at a speed set by its steepness, which the stick can change and steer. */
final class SteeredSlide implements WalkModel {
    private final double gravity;
    private final double acceleration;
    private final double speedControl;
    private final double sideControl;
    private final Vector3d downhill = new Vector3d();
    private final Vector3d wish = new Vector3d();

    SteeredSlide(Settings settings) {
        gravity = settings.get(GravitySettings.ACCELERATION);
        acceleration = settings.get(WalkSettings.ACCELERATION);
        speedControl = settings.get(SlideSettings.SPEED_CONTROL);
        sideControl = settings.get(SlideSettings.SIDE_CONTROL);
    }

    @Override
    public boolean handlesSteepGround() {
        return true;
    }

    @Override
    public void step(Stride stride, double seconds) {
        integrate(stride, seconds);
    }

    @Override
    public void integrate(Stride stride, double seconds) {
        Vectors.resize(Vectors.flatten(downhill.set(stride.normal), stride.up), 1);
        Vector3d stick = Vectors.resize(Vectors.flatten(wish.set(stride.direction), stride.up), stride.stickLength);
        double along = stick.dot(downhill);
        stick.fma(-along, downhill).mul(sideControl).fma(1 + speedControl * along, downhill);
        double speed = wish.length() * gravity * Angles.acos(stride.normal.dot(stride.up)) / 90;
        Vectors.resize(Vectors.lift(wish, stride.normal, stride.up), speed);
        ApproachWalk.approach(stride, wish, acceleration, seconds);
    }
}
