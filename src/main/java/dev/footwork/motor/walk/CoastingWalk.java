package dev.footwork.motor.walk;

import dev.footwork.geometry.Vectors;

/** Keeps its direction, whatever the stick does, and gains or loses speed at a steady rate. */
public final class CoastingWalk implements WalkModel {
    /** Along the velocity, in metres a second squared. The body stops, and never turns back. */
    public double acceleration;

    @Override
    public void step(Stride stride, double seconds) {
        integrate(stride, seconds);
    }

    @Override
    public void integrate(Stride stride, double seconds) {
        double speed = stride.velocity.length();
        double moving = acceleration < 0 ? Math.min(seconds, -speed / acceleration) : seconds;
        Vectors.resize(stride.travel.set(stride.velocity), (speed + acceleration * moving / 2) * moving);
        Vectors.resize(stride.velocity, speed + acceleration * moving);
        stride.noteLevelSpeed();
    }
}
