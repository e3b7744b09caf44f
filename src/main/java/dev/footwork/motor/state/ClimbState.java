package dev.footwork.motor.state;

/** What the ladder rules remember. */
public final class ClimbState {
    /** The index of the ladder that is being climbed. */
    public int ladder;
    /** 1 when it is climbed along its own {@code toward}, and -1 from the other side. */
    public int side;
    /** True from a jump off a ladder until something holds the character again. */
    public boolean pushedOff;

    void set(ClimbState other) {
        ladder = other.ladder;
        side = other.side;
        pushedOff = other.pushedOff;
    }
}
