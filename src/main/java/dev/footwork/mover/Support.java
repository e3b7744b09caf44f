package dev.footwork.mover;

/** What really holds a character. */
public enum Support {
    GROUND,
    /** Ground too steep to stand on. */
    SLIDE,
    AIR,
    LADDER,
    WATER;

    /** Whether the feet are on a surface. */
    public boolean isSurface() {
        return this == GROUND || this == SLIDE;
    }

    /** Whether the character is climbing or swimming. */
    public boolean isInVolume() {
        return this == LADDER || this == WATER;
    }
}
