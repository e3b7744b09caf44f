package dev.footwork.motor.state;

import dev.footwork.level.GravityField;
import java.util.Arrays;

/** What happened inside the latest tick, which rows of a trace are too coarse to show. The motor reuses it. */
public final class TickReport {
    /** Seconds of the tick that have been played so far. */
    public double elapsed;

    /** Seconds of those that the turn rules count as spent on the ground. */
    public double secondsOnGround;

    /** Whether the character boarded or left a platform, and so was moved by more than its own walk. */
    public boolean changedCarrier;

    private final GravityField gravity;
    private final double[] times = new double[TickEvent.values().length];
    private double launchSpeed;
    private double highest;
    private double lowest;
    private double highestFeet;

    public TickReport(GravityField gravity) {
        this.gravity = gravity;
        clear();
    }

    public boolean has(TickEvent event) {
        return !Double.isNaN(timeOf(event));
    }

    /** Seconds from the tick's start to the event's first occurrence in it, or NaN. */
    public double timeOf(TickEvent event) {
        return times[event.ordinal()];
    }

    /** Of a {@link TickEvent#LIFT_OFF}, in metres a second. */
    public double launchSpeed() {
        return launchSpeed;
    }

    /** The body's greatest height during the tick, up to any touch-down: a bounce is no part of a jump. */
    public double highest() {
        return highest;
    }

    /** The body's least height during the tick. */
    public double lowest() {
        return lowest;
    }

    /** The same for the feet. */
    public double highestFeet() {
        return highestFeet;
    }

    public void clear() {
        elapsed = 0;
        secondsOnGround = 0;
        changedCarrier = false;
        Arrays.fill(times, Double.NaN);
        highest = Double.NEGATIVE_INFINITY;
        highestFeet = Double.NEGATIVE_INFINITY;
        lowest = Double.POSITIVE_INFINITY;
    }

    public void note(TickEvent event) {
        if (!has(event)) {
            times[event.ordinal()] = elapsed;
        }
    }

    public void noteLiftOff(double speed) {
        note(TickEvent.LIFT_OFF);
        launchSpeed = speed;
    }

    /** To be called wherever the body's height may turn. */
    public void noteHeight(MotorState state) {
        double feet = state.feetHeight(gravity);
        if (!has(TickEvent.TOUCH_DOWN)) {
            highestFeet = Math.max(highestFeet, feet);
            highest = Math.max(highest, feet + state.bodyOffset());
        }
        lowest = Math.min(lowest, feet + state.bodyOffset());
    }
}
