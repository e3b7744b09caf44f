package dev.footwork.motor.state;

/** What the water rules remember. */
public final class SwimState {
    /** True during the rise of a jump out of water. */
    public boolean climbingOut;

    void set(SwimState other) {
        climbingOut = other.climbingOut;
    }
}
