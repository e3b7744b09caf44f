package dev.footwork.motor.state;

import dev.footwork.geometry.Contact;

/** What the wall slide and the wall jump remember. */
public final class WallState {
    public boolean sliding;

    /** Whether a wall is near enough to jump off. */
    public boolean atWall;

    /** Seconds since one was. */
    public double sinceWall = JumpState.NEVER;

    /** The way straight out from that wall; see {@link MotorState#bearingOf}. */
    public double bearing;

    /** The moving solid that the wall belongs to, or {@link Contact#FIXED}. */
    public int platform = Contact.FIXED;

    /** Whether the character is still rising from a wall jump. */
    public boolean rising;

    /** The way out from the wall of that jump. */
    public double jumpBearing;

    /** Seconds for which the stick is still ignored after a wall jump. */
    public double lockLeft;

    void set(WallState other) {
        sliding = other.sliding;
        atWall = other.atWall;
        sinceWall = other.sinceWall;
        bearing = other.bearing;
        platform = other.platform;
        rising = other.rising;
        jumpBearing = other.jumpBearing;
        lockLeft = other.lockLeft;
    }
}
