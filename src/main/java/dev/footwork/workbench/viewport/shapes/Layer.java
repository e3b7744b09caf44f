package dev.footwork.workbench.viewport.shapes;

/**
 * Which line shows where several follow the same path, from the back to the front. At the same depth they would flicker
 * through each other.
 */
public enum Layer {
    BACK,
    GHOSTS_OLD_PATH,
    GHOSTS_FUTURE,
    GHOSTS_PAST,
    GHOSTS_PROBE,
    OLD_PATH,
    FUTURE,
    PAST,
    PROBE,
    TOP;

    /** A ghost's lines are this much wider, so that they still show at the edges of a line in front. */
    private static final double GHOSTS_BREADTH = 1.8;

    private static final double METRES_APART = 0.008;

    /** How many metres a line is moved toward the camera, which does not move it in the picture. */
    double lead() {
        return ordinal() * METRES_APART;
    }

    double breadth() {
        return compareTo(BACK) > 0 && compareTo(OLD_PATH) < 0 ? GHOSTS_BREADTH : 1;
    }
}
