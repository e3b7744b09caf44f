package dev.footwork.level;

import dev.footwork.geometry.Extent;
import dev.footwork.geometry.Progress;
import dev.footwork.geometry.TriangleTree;

/**
 * A moving solid, made ready for collision.
 *
 * @param tree the search tree over the solid's mesh, in the solid's own coordinates
 * @param range a box that contains the solid at every moment of its motion
 */
public record Platform(Solid solid, Motion motion, TriangleTree tree, Extent range) {
    static Platform of(Solid solid, Motion motion, Progress progress) {
        return new Platform(
                solid,
                motion,
                new TriangleTree(solid.mesh(), progress),
                motion.rangeOf(solid.mesh().extent()));
    }
}
