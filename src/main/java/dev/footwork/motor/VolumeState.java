package dev.footwork.motor;

/** What the ladder and water rules remember. */
final class VolumeState {
    /** The index of the ladder that is being climbed. */
    int ladder;

    /** 1 when it is climbed along its own {@code toward}, and -1 from the other side. */
    int side;

    /** From a jump off a ladder until something holds the character again. */
    boolean pushedOff;

    /** During the rise of a jump out of water. */
    boolean climbingOut;

    void set(VolumeState other) {
        ladder = other.ladder;
        side = other.side;
        pushedOff = other.pushedOff;
        climbingOut = other.climbingOut;
    }
}
