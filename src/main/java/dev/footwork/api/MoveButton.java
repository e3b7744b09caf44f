package dev.footwork.api;

/** A button that only a preset's moves answer. Later releases may add more. */
public enum MoveButton {
    /** Going down starts a dash. */
    DASH,
    /** Ducks while it is down, and lets go of a ledge. */
    DUCK
}
