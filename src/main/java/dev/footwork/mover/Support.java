package dev.footwork.mover;

/** What really holds a character. */
public enum Support {
    GROUND,
    /** Ground too steep to stand on. */
    SLIDE,
    AIR
}
