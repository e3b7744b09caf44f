package dev.footwork.motor.state;

import java.util.List;

/** The move that a character is making. Traces spell these in their {@code move} column. */
public enum MoveKind {
    NONE,
    DASH,
    WALL_SLIDE,
    /** Hanging from a ledge, or pulling up on to it. */
    LEDGE,
    DUCK,
    DUCK_SLIDE,
    GLIDE;

    public static final List<MoveKind> ALL = List.of(values());
}
