package dev.footwork.geometry;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * An immutable bounding-volume tree over a mesh.
 *
 * <p>Nodes lie in depth-first order, and each knows where its subtree ends, so a search is one forward pass with no
 * stack. Triangles therefore always come out in the same order, whatever box is asked for.
 */
public final class TriangleTree {
    private final Mesh mesh;

    /** Triangle indices, leaf by leaf. */
    private final int[] order;

    /** Each node's box as six numbers, rounded outward: the least x, y and z, and then the greatest. */
    private final float[] boxes;

    /** Per node, the first node after its subtree. */
    private final int[] subtreeEnds;

    /** Where each node's triangles start in {@link #order}. A leaf's triangles end where the next node's start. */
    private final int[] starts;

    public TriangleTree(Mesh mesh) {
        this(mesh, Progress.UNWATCHED);
    }

    public TriangleTree(Mesh mesh, Progress progress) {
        this.mesh = mesh;
        TreeBuilder built = new TreeBuilder(mesh, progress);
        order = built.order;
        boxes = built.boxes;
        subtreeEnds = built.subtreeEnds;
        starts = built.starts;
    }

    /** The triangles that have an area, in an order in which neighbours are near each other. */
    public IntStream triangles() {
        return Arrays.stream(order);
    }

    public Mesh mesh() {
        return mesh;
    }

    /** Visits every triangle that overlaps the box, and some near it. */
    void search(Bounds box, IntConsumer visitor) {
        int node = 0;
        while (node < subtreeEnds.length) {
            if (!overlaps(node, box)) {
                node = subtreeEnds[node];
                continue;
            }
            for (int i = starts[node]; i < starts[node + 1]; i++) {
                visitor.accept(order[i]);
            }
            node++;
        }
    }

    private boolean overlaps(int node, Bounds box) {
        int at = 6 * node;
        return boxes[at] <= box.maxX
                && boxes[at + 3] >= box.minX
                && boxes[at + 2] <= box.maxZ
                && boxes[at + 5] >= box.minZ
                && boxes[at + 1] <= box.maxY
                && boxes[at + 4] >= box.minY;
    }
}
