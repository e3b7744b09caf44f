package dev.footwork.motor;

import org.joml.Vector3d;

/** What the jump rules remember. Times are in seconds, and {@link #NEVER} is longer than any. */
final class JumpState {
    static final double NEVER = Double.POSITIVE_INFINITY;

    /** Since a press that is still asking for a jump. */
    double sincePress = NEVER;

    /** Whether that press has launched already, and stands only to relaunch. */
    boolean pressUsed;

    /** Since the feet were on walkable ground, unless they were thrown off it. */
    double sinceGround;

    /** Spent on the ground since the latest landing. */
    double sinceLanding = NEVER;

    double sinceLaunch;
    int airJumpsUsed;

    /** From a launch to the next touch-down. */
    boolean jumping;

    /** Whether the button still shapes this jump. */
    boolean holding;

    double launchSpeed;
    final Vector3d direction = new Vector3d();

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
}
