package dev.footwork.motor.state;

import org.joml.Vector3d;

/** What the jump rules remember. Times are in seconds, and {@link #NEVER} is longer than any. */
public final class JumpState {
    public static final double NEVER = Double.POSITIVE_INFINITY;

    private static final JumpState FRESH = new JumpState();

    /** Since a press that is still asking for a jump. */
    public double sincePress = NEVER;

    /** Whether that press has launched a jump already, and is kept only so that it can launch it again. */
    public boolean pressUsed;

    /** Since the feet were on walkable ground, unless they were thrown off it. */
    public double sinceGround;

    /** Spent on the ground since the latest landing. */
    public double sinceLanding = NEVER;

    public double sinceLaunch;
    public int airJumpsUsed;

    /** From a launch to the next touch-down. */
    public boolean jumping;

    /** Whether the button still shapes this jump. */
    public boolean holding;

    public double launchSpeed;
    public final Vector3d direction = new Vector3d();

    void set(JumpState other) {
        sincePress = other.sincePress;
        pressUsed = other.pressUsed;
        sinceGround = other.sinceGround;
        sinceLanding = other.sinceLanding;
        sinceLaunch = other.sinceLaunch;
        airJumpsUsed = other.airJumpsUsed;
        jumping = other.jumping;
        holding = other.holding;
        launchSpeed = other.launchSpeed;
        direction.set(other.direction);
    }

    /** Forgets every press and every jump. A character that starts in the air has no coyote time. */
    void reset(boolean grounded) {
        set(FRESH);
        sinceGround = grounded ? 0 : NEVER;
    }

    /** Ends the jump because something other than ground holds the character. That gives the air jumps back. */
    public void interrupt() {
        jumping = false;
        holding = false;
        airJumpsUsed = 0;
        sinceGround = NEVER;
    }
}
