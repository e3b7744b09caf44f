package dev.footwork.motor.state;

/** What a dash remembers. Times are in seconds. */
public final class DashState {
    public boolean dashing;

    public double secondsLeft;

    /** Since the end of the latest dash. */
    public double sinceEnd = JumpState.NEVER;

    /** Since a press that is still asking for a dash. */
    public double sincePress = JumpState.NEVER;

    /** The dash's direction; see {@link MotorState#bearingOf}. */
    public double bearing;

    /** Whether the dash was running along the ground when it was last asked. */
    public boolean onGround;

    public int airDashesUsed;

    void set(DashState other) {
        dashing = other.dashing;
        secondsLeft = other.secondsLeft;
        sinceEnd = other.sinceEnd;
        sincePress = other.sincePress;
        bearing = other.bearing;
        onGround = other.onGround;
        airDashesUsed = other.airDashesUsed;
    }

    /** Ends a dash that is under way, and leaves the velocity as it is. */
    public void stop() {
        if (dashing) {
            dashing = false;
            sinceEnd = 0;
        }
    }
}
