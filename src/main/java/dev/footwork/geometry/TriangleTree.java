package dev.footwork.geometry;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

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

    /** A second tree, whose triangles are numbered on from the last of this one's. */
    private final @Nullable TriangleTree added;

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
        added = null;
    }

    private TriangleTree(TriangleTree first, TriangleTree second) {
        mesh = first.mesh;
        order = first.order;
        boxes = first.boxes;
        subtreeEnds = first.subtreeEnds;
        starts = first.starts;
        added = first.added == null ? second : first.added.plus(second);
    }

    /**
     * A tree whose searches go through this one and then the other. It shares both, and so costs nothing. Its
     * {@link #mesh} and {@link #triangles} are still those of this one alone.
     */
    public TriangleTree plus(TriangleTree other) {
        return new TriangleTree(this, other);
    }

    /** The triangles that have an area, in an order in which neighbours are near each other. */
    public IntStream triangles() {
        return Arrays.stream(order);
    }

    public Mesh mesh() {
        return mesh;
    }

    /** No triangle has a greater y than this. */
    double top() {
        double own = subtreeEnds.length == 0 ? Double.NEGATIVE_INFINITY : boxes[4];
        return added == null ? own : Math.max(own, added.top());
    }

    /** Visits every triangle that overlaps the box, and some near it. */
    void search(Bounds box, IntConsumer visitor) {
        search(box, 0, visitor);
    }

    /** Unpacks a triangle that a search has visited. */
    void load(int index, Triangle result) {
        if (added == null || index < mesh.triangleCount()) {
            result.load(mesh, index);
        } else {
            added.load(index - mesh.triangleCount(), result);
        }
    }

    /** As {@link Mesh#enclose}, for a triangle that a search has visited. */
    void enclose(int index, double[] result, int at) {
        if (added == null || index < mesh.triangleCount()) {
            mesh.enclose(index, result, at);
        } else {
            added.enclose(index - mesh.triangleCount(), result, at);
        }
    }

    private void search(Bounds box, int firstIndex, IntConsumer visitor) {
        int node = 0;
        while (node < subtreeEnds.length) {
            if (!overlaps(node, box)) {
                node = subtreeEnds[node];
                continue;
            }
            for (int i = starts[node]; i < starts[node + 1]; i++) {
                visitor.accept(firstIndex + order[i]);
            }
            node++;
        }
        if (added != null) {
            added.search(box, firstIndex + mesh.triangleCount(), visitor);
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
