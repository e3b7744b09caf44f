package dev.footwork.lab.trial;

import dev.footwork.mover.BodyShape;

/** A kind of thing to jump, which comes in any size. The runner gets to it at distance 0. */
public sealed interface Obstacle {
    /** Where the ground that is jumped from ends, and where the ground to land on starts and how high it is. */
    record Layout(double edge, double front, double top) {}

    Layout layout(double size, BodyShape body);

    /** A gap whose far side is {@code rise} metres higher. Its size is its width. */
    record Gap(double rise) implements Obstacle {
        @Override
        public Layout layout(double size, BodyShape body) {
            return new Layout(0, size, rise);
        }
    }

    /** Its size is its height. */
    record Ledge() implements Obstacle {
        @Override
        public Layout layout(double size, BodyShape body) {
            return new Layout(Blocks.FAR, body.outerRadius(), size);
        }
    }
}
