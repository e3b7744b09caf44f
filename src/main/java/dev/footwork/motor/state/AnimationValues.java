package dev.footwork.motor.state;

/** What the motor gives an animator. Nothing in the motion depends on these. */
public final class AnimationValues {
    /** The shortest cycle of two steps, as a share of the body's height. */
    private static final double STANDSTILL_CYCLE = 0.5;

    /** The time that a cycle tends to at great speed. */
    private static final double CYCLE_SECONDS = 0.42;
    /** Metres a second, easing toward the top speed while the stick is over and toward 0 while it is not. */
    public double speedBlend;

    /** From 0 to 1. */
    public double stickLength;

    /** How many cycles of two steps have been walked, each as long as {@link #cycleLength} was at the time. */
    public double strideCycles;

    /** As the ground check sees it, which may be a little early or late. */
    public boolean grounded;

    public boolean jump;
    public boolean freeFall;

    public double secondsInAir;

    /** Metres that two steps cover. A person takes longer steps to go faster, and only then quicker ones. */
    public static double cycleLength(double speed, double bodyHeight) {
        return STANDSTILL_CYCLE * bodyHeight + CYCLE_SECONDS * speed;
    }

    void set(AnimationValues other) {
        speedBlend = other.speedBlend;
        stickLength = other.stickLength;
        strideCycles = other.strideCycles;
        grounded = other.grounded;
        jump = other.jump;
        freeFall = other.freeFall;
        secondsInAir = other.secondsInAir;
    }
}
