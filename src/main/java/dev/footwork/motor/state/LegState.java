package dev.footwork.motor.state;

/** The body's own coordinate above the feet. The feet stay on the ground, so no crouch can sink through a floor. */
public final class LegState {
    /** Metres pressed in from full stretch. */
    public double depth;

    /** Metres a second at which the depth grows. */
    public double rate;

    /** The depth at rest. */
    public double standingDepth;

    /** Metres that the body is above where it would be, because a step moved the feet at once. */
    public double stepLag;

    public double stepLagRate;

    void set(LegState other) {
        depth = other.depth;
        rate = other.rate;
        standingDepth = other.standingDepth;
        stepLag = other.stepLag;
        stepLagRate = other.stepLagRate;
    }

    /** Brings the legs to rest at this depth. */
    public void settle(double restingDepth) {
        depth = restingDepth;
        rate = 0;
        standingDepth = restingDepth;
        stepLag = 0;
        stepLagRate = 0;
    }

    /** Whether the legs have run out of stretch with the body still going up. */
    public boolean isLiftingOff() {
        return depth <= 0 && rate < 0;
    }
}
