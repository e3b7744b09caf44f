package dev.footwork.motor.walk;

import dev.footwork.geometry.Vectors;
import org.joml.Vector3d;

/** Goes in one direction at one speed, whatever the stick does. On a slope the speed is along the ground. */
public final class SteadyWalk implements WalkModel {
    /** Across up. */
    public final Vector3d direction = new Vector3d();

    /** Metres a second. */
    public double speed;

    @Override
    public void step(Stride stride, double seconds) {
        integrate(stride, seconds);
    }

    @Override
    public void integrate(Stride stride, double seconds) {
        Vectors.resize(Vectors.lift(stride.velocity.set(direction), stride.normal, stride.up), speed);
        stride.velocity.mul(seconds, stride.travel);
        stride.noteLevelSpeed();
    }
}
