package dev.footwork.motor.state;

/** Where a character is in a jump or a fall. */
public enum Phase {
    NONE,
    /** A crouch jump is pushing the body down. */
    CROUCH,
    /** The push has let go, and the legs are braking the body and throwing it up. */
    PUSH,
    RISE,
    FALL,
    /** From touch-down until the legs are at rest. */
    LAND;

    public boolean isWindUp() {
        return this == CROUCH || this == PUSH;
    }
}
