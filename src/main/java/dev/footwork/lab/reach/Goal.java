package dev.footwork.lab.reach;

import dev.footwork.lab.reach.ground.Spot;
import org.joml.Vector3dc;

/** Somewhere that a jump aims for. */
sealed interface Goal {
    Vector3dc point();

    /** A spot at the rim of some ground. */
    record Rim(Spot spot) implements Goal {
        @Override
        public Vector3dc point() {
            return spot.point();
        }
    }

    /** A point of a moving solid, which is there at {@code phase} seconds into each of its cycles. */
    record Deck(Vector3dc point, int platform, double phase, double cycle) implements Goal {}

    /** A point on the surface of one of the level's waters. */
    record Pool(Vector3dc point, int water) implements Goal {}

    /** A point just behind a ladder's rungs. */
    record Rungs(Vector3dc point) implements Goal {}

    /** Whatever lies beyond a wall or an edge, such as the middle of a lower floor. */
    record Beyond(Vector3dc point) implements Goal {}
}
