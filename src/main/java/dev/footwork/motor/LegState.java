package dev.footwork.motor;

/** The body's own coordinate above the feet. The feet stay on the ground, so no crouch can sink through a floor. */
final class LegState {
    /** Metres pressed in from full stretch. */
    double depth;

    /** Metres a second at which the depth grows. */
    double rate;

    /** The depth at rest. */
    double standingDepth;

    /** Metres that the body is above where it would be, because a step moved the feet at once. */
    double stepLag;

    double stepLagRate;

    void set(LegState other) {
        depth = other.depth;
        rate = other.rate;
        standingDepth = other.standingDepth;
        stepLag = other.stepLag;
        stepLagRate = other.stepLagRate;
    }

    /** Whether the legs have run out of stretch with the body still going up. */
    boolean isLiftingOff() {
        return depth <= 0 && rate < 0;
    }
}
