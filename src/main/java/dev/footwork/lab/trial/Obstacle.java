package dev.footwork.lab.trial;

import dev.footwork.mover.BodyShape;

/** A kind of obstacle that can be built in any size. The runner meets it at distance 0. */
public sealed interface Obstacle {
    /** Where the take-off ground ends, where the landing ground starts, and how high the landing ground is. */
    record Layout(double edge, double front, double top) {}

    Layout layout(double size, BodyShape body);

    /** A gap whose far side is {@code rise} metres higher. Its size is its width. */
    record Gap(double rise) implements Obstacle {
        @Override
        public Layout layout(double size, BodyShape body) {
            return new Layout(0, size, rise);
        }
    }

    /** A ledge to jump on to. Its size is its height. */
    record Ledge() implements Obstacle {
        @Override
        public Layout layout(double size, BodyShape body) {
            return new Layout(Blocks.FAR, body.outerRadius(), size);
        }
    }
}
