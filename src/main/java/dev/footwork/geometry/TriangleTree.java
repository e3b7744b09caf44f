package dev.footwork.geometry;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/**
 * An immutable bounding-volume tree over a mesh.
 *
 * <p>Nodes lie in depth-first order, and each knows where its subtree ends, so a search is one forward pass with no
 * stack. Triangles therefore always come out in the same order, whatever box is asked for.
 */
public final class TriangleTree {
    private static final int LEAF_SIZE = 4;

    /** Below this depth nodes are halved by count, so that no spread of triangles makes the tree a list. */
    private static final int SPATIAL_SPLIT_DEPTH = 48;

    private final Mesh mesh;

    /** Triangle indices, leaf by leaf. */
    private final int[] order;

    /** Six numbers a node, rounded outward: the least x, y and z, then the greatest. */
    private float[] boxes;

    /** Per node, the first node after its subtree. */
    private int[] subtreeEnds;

    /** Per node, where its triangles start in {@link #order}. A leaf's end where the next node's start. */
    private int[] starts;

    private int nodeCount;

    public TriangleTree(Mesh mesh) {
        this.mesh = mesh;
        order = trianglesWithArea(mesh);
        int count = order.length;
        boxes = new float[6];
        subtreeEnds = new int[1];
        starts = new int[2];
        if (count > 0) {
            build(triangleBoxes(mesh), 0, count, 0);
        }
        resize(nodeCount);
        starts[nodeCount] = count;
    }

    public Mesh mesh() {
        return mesh;
    }

    /** Visits every triangle that overlaps the box, and some near it. */
    void search(Bounds box, IntConsumer visitor) {
        int node = 0;
        while (node < nodeCount) {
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

    private static int[] trianglesWithArea(Mesh mesh) {
        Vector3d a = new Vector3d();
        Vector3d b = new Vector3d();
        Vector3d c = new Vector3d();
        return IntStream.range(0, mesh.triangleCount())
                .filter(triangle -> mesh.hasArea(triangle, a, b, c))
                .toArray();
    }

    private static float[] triangleBoxes(Mesh mesh) {
        float[] result = new float[6 * mesh.triangleCount()];
        double[] box = new double[6];
        for (int i = 0; i < mesh.triangleCount(); i++) {
            mesh.enclose(i, box, 0);
            for (int axis = 0; axis < 3; axis++) {
                result[6 * i + axis] = Math.nextDown((float) box[axis]);
                result[6 * i + axis + 3] = Math.nextUp((float) box[axis + 3]);
            }
        }
        return result;
    }

    private void build(float[] triangleBoxes, int from, int to, int depth) {
        if (nodeCount == subtreeEnds.length) {
            resize(2 * nodeCount);
        }
        int node = nodeCount++;
        starts[node] = from;
        enclose(node, triangleBoxes, from, to);
        if (to - from > LEAF_SIZE) {
            int split = depth < SPATIAL_SPLIT_DEPTH ? partition(node, triangleBoxes, from, to) : from;
            if (split == from || split == to) {
                split = (from + to) >>> 1;
            }
            build(triangleBoxes, from, split, depth + 1);
            build(triangleBoxes, split, to, depth + 1);
        }
        subtreeEnds[node] = nodeCount;
    }

    private void enclose(int node, float[] triangleBoxes, int from, int to) {
        int at = 6 * node;
        System.arraycopy(triangleBoxes, 6 * order[from], boxes, at, 6);
        for (int i = from + 1; i < to; i++) {
            for (int axis = 0; axis < 3; axis++) {
                boxes[at + axis] = Math.min(boxes[at + axis], triangleBoxes[6 * order[i] + axis]);
                boxes[at + axis + 3] = Math.max(boxes[at + axis + 3], triangleBoxes[6 * order[i] + axis + 3]);
            }
        }
    }

    /** Splits at the middle of the node's longest side, and returns where the upper half starts. */
    private int partition(int node, float[] triangleBoxes, int from, int to) {
        int at = 6 * node;
        int axis = 0;
        for (int other = 1; other < 3; other++) {
            if (boxes[at + other + 3] - boxes[at + other] > boxes[at + axis + 3] - boxes[at + axis]) {
                axis = other;
            }
        }
        float twiceMiddle = boxes[at + axis] + boxes[at + axis + 3];
        int split = from;
        for (int i = from; i < to; i++) {
            int triangle = order[i];
            if (triangleBoxes[6 * triangle + axis] + triangleBoxes[6 * triangle + axis + 3] < twiceMiddle) {
                order[i] = order[split];
                order[split++] = triangle;
            }
        }
        return split;
    }

    private void resize(int nodes) {
        boxes = Arrays.copyOf(boxes, 6 * nodes);
        subtreeEnds = Arrays.copyOf(subtreeEnds, nodes);
        starts = Arrays.copyOf(starts, nodes + 1);
    }
}
