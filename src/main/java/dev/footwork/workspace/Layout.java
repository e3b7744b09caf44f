package dev.footwork.workspace;

/** How the two sides share the 3D area. */
public enum Layout {
    /** A view for each. */
    SPLIT,
    /** Both figures in the leader's view. */
    GHOST,
    /** The leader alone. */
    SINGLE
}
