package dev.footwork.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * The triangles around the latest query, kept so that most queries need no tree search.
 *
 * <p>It cannot change a result: the tree's order is fixed, and callers test each triangle against their own box.
 */
final class NearbyTriangles {
    /** How far beyond a query to gather, in metres. More means fewer searches and longer scans. */
    private static final double MARGIN = 0.4;

    private final TriangleTree tree;
    private final Bounds covered = new Bounds();
    private final List<Triangle> pool = new ArrayList<>();
    private final IntConsumer keeper = this::keep;
    private int count;

    NearbyTriangles(TriangleTree tree) {
        this.tree = tree;
    }

    /** Makes sure that every triangle in the box is held, and returns how many are held. */
    int cover(Bounds box) {
        if (!covered.contains(box)) {
            count = 0;
            tree.search(covered.set(box).grow(MARGIN), keeper);
        }
        return count;
    }

    Triangle get(int index) {
        return pool.get(index);
    }

    private void keep(int index) {
        if (count == pool.size()) {
            pool.add(new Triangle());
        }
        Triangle triangle = pool.get(count);
        if (triangle.load(tree.mesh(), index) && triangle.bounds.overlaps(covered)) {
            count++;
        }
    }
}
