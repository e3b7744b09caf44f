package dev.footwork.motor.state;

/** What the water rules remember. */
public final class SwimState {
    /** Where the character is in a leap from water, in order. A jump starts one, and so can buoyancy. */
    public enum Leap {
        NONE,
        /** The rise of a jump. */
        CLIMBING_OUT,
        /** In the air, until the character lands or falls back in. */
        ALOFT,
        /** Back in the water, and still going down. */
        PLUNGING,
        /** From the bottom of the plunge to the top of the next bob. */
        SURFACING
    }

    public Leap leap = Leap.NONE;

    /** The most that a full stick gives during a leap, in metres a second. It is infinite once a bank is underfoot. */
    public double pace;

    void set(SwimState other) {
        leap = other.leap;
        pace = other.pace;
    }
}
