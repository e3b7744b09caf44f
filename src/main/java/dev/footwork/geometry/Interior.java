package dev.footwork.geometry;

import java.util.function.IntConsumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Tells whether a point is inside closed meshes, which may overlap. It holds scratch space. */
public final class Interior {
    /** The ray is long enough to leave any level, and is slanted so that it does not run along a seam. */
    private static final Vector3dc RAY = new Vector3d(0.013_7, 1, 0.007_1).mul(1e4);

    private final TriangleTree tree;
    private final Bounds box = new Bounds();
    private final Triangle triangle = new Triangle();
    private final Vector3d origin = new Vector3d();
    private final Vector3d crossing = new Vector3d();
    private final IntConsumer counter = this::count;
    private int exits;

    /** The meshes' faces must be wound anticlockwise as seen from outside. */
    public Interior(TriangleTree tree) {
        this.tree = tree;
    }

    /** A ray from inside leaves more solids than it enters. */
    public boolean contains(Vector3dc point) {
        origin.set(point);
        exits = 0;
        // The whole ray's box would take in everything for a hundred metres around.
        double shareToTheTop = Math.max(0, tree.top() - point.y()) / RAY.y();
        tree.search(box.set(point).sweep(RAY.mul(shareToTheTop, crossing)).grow(Collider.SLOP), counter);
        return exits > 0;
    }

    private void count(int index) {
        tree.load(index, triangle);
        double outward = triangle.normal.dot(RAY);
        double share = -triangle.heightOf(origin) / outward;
        if (share > 0 && share <= 1 && triangle.covers(origin.fma(share, RAY, crossing))) {
            exits += outward > 0 ? 1 : -1;
        }
    }
}
