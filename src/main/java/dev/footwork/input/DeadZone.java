package dev.footwork.input;

import dev.footwork.replay.Stick;

/** Turns a real stick's position into a clean one. */
final class DeadZone {
    /** A worn stick rests up to this far from its centre. */
    static final double INNER = 0.15;

    /** And few sticks reach further than this in every direction. */
    static final double OUTER = 0.95;

    private DeadZone() {}

    /** The zone is round, so it bends no direction, and the travel outside it is stretched to run from 0 to 1. */
    static Stick apply(Stick raw) {
        double length = raw.length();
        if (length <= INNER) {
            return Stick.REST;
        }
        double scale = Math.min(1, (length - INNER) / (OUTER - INNER)) / length;
        return new Stick(raw.right() * scale, raw.forward() * scale);
    }
}
