package dev.footwork.motor.state;

/** The controls as one tick sees them. The caller fills it in and reuses it. */
public final class MotorInput {
    /** The stick, each from -1 to 1. Together they are limited to length 1. */
    public double moveRight;

    public double moveForward;

    /** The look, in degrees to the left of the spawn's heading. */
    public double yaw;

    /** The look, in degrees below level. */
    public double pitch;

    public final Buttons buttons = new Buttons();

    public void set(MotorInput other) {
        moveRight = other.moveRight;
        moveForward = other.moveForward;
        yaw = other.yaw;
        pitch = other.pitch;
        buttons.set(other.buttons);
    }
}
