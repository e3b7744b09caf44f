package dev.footwork.motor.state;

/** What a hold on a ledge remembers. A pull-up goes straight up, and then straight in over the edge. */
public final class LedgeState {
    public boolean holding;

    /** Whether the pull-up goes on whatever the stick does. */
    public boolean committed;

    /** The way in over the edge; see {@link MotorState#bearingOf}. */
    public double bearing;

    /** Seconds of pulling that are left until the feet are level with the top. */
    public double riseLeft;

    /** Seconds of going in over the edge that are left after that. */
    public double overLeft;

    /** Metres a second. */
    public double riseSpeed;

    /** Metres a second. */
    public double overSpeed;

    /** Seconds for which a character that has let go will not take hold again. */
    public double restLeft;

    void set(LedgeState other) {
        holding = other.holding;
        committed = other.committed;
        bearing = other.bearing;
        riseLeft = other.riseLeft;
        overLeft = other.overLeft;
        riseSpeed = other.riseSpeed;
        overSpeed = other.overSpeed;
        restLeft = other.restLeft;
    }
}
