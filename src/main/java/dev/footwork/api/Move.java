package dev.footwork.api;

/** What a character is doing besides walking, jumping and falling. Later releases may add more. */
public enum Move {
    /** No move is under way. */
    NONE,
    /** A burst of speed. */
    DASH,
    /** A slow fall along a wall. */
    WALL_SLIDE,
    /** Hanging from a ledge, or pulling up on to it. */
    LEDGE,
    /** The body is lowered. */
    DUCK,
    /** The body is lowered, and slides on from a sprint. */
    DUCK_SLIDE,
    /** A slow fall with the jump button held. */
    GLIDE
}
