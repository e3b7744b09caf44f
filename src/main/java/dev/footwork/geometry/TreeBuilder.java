package dev.footwork.geometry;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/**
 * Builds the arrays of a {@link TriangleTree}. It splits the triangles by their centres from the top down, and then
 * computes the boxes from the bottom up.
 */
final class TreeBuilder {
    private static final int LEAF_SIZE = 4;

    /**
     * Deeper than this, nodes are split in half by count, so that unevenly spread triangles cannot make the tree
     * degenerate into a list.
     */
    private static final int SPATIAL_SPLIT_DEPTH = 48;

    private static final int NODES_PER_REPORT = 1 << 14;

    final int[] order;
    float[] boxes = new float[6];
    int[] subtreeEnds = new int[1];
    int[] starts = new int[2];

    private final Mesh mesh;
    private final Progress progress;

    /** Per axis, the triangles' centres. They are moved along with {@link #order}, so every pass reads in sequence. */
    private final float[][] centres;

    private final double[] box = new double[6];
    private int nodeCount;

    TreeBuilder(Mesh mesh, Progress progress) {
        this.mesh = mesh;
        this.progress = progress;
        Vector3d a = new Vector3d();
        Vector3d b = new Vector3d();
        Vector3d c = new Vector3d();
        order = IntStream.range(0, mesh.triangleCount())
                .filter(triangle -> mesh.hasArea(triangle, a, b, c))
                .toArray();
        centres = new float[3][order.length];
        for (int i = 0; i < order.length; i++) {
            mesh.enclose(order[i], box, 0);
            for (int axis = 0; axis < 3; axis++) {
                centres[axis][i] = (float) (box[axis] + box[axis + 3]) / 2;
            }
        }
        if (order.length > 0) {
            build(0, order.length, 0);
        }
        resize(nodeCount);
        starts[nodeCount] = order.length;
    }

    private int build(int from, int to, int depth) {
        if (nodeCount == subtreeEnds.length) {
            resize(2 * nodeCount);
        }
        if (nodeCount % NODES_PER_REPORT == 0) {
            progress.reach((double) from / order.length);
        }
        int node = nodeCount++;
        starts[node] = from;
        if (to - from <= LEAF_SIZE) {
            encloseTriangles(node, from, to);
        } else {
            int split = depth < SPATIAL_SPLIT_DEPTH ? partition(from, to) : from;
            if (split == from || split == to) {
                split = (from + to) >>> 1;
            }
            encloseChildren(node, build(from, split, depth + 1), build(split, to, depth + 1));
        }
        subtreeEnds[node] = nodeCount;
        return node;
    }

    /** Splits at the middle of the centres' widest spread, and returns where the upper half starts. */
    private int partition(int from, int to) {
        float[] widest = centres[0];
        float width = 0;
        float middle = 0;
        for (float[] axis : centres) {
            float least = axis[from];
            float greatest = least;
            for (int i = from; i < to; i++) {
                least = Math.min(least, axis[i]);
                greatest = Math.max(greatest, axis[i]);
            }
            if (greatest - least > width) {
                widest = axis;
                width = greatest - least;
                middle = least + width / 2;
            }
        }
        int split = from;
        for (int i = from; i < to; i++) {
            if (widest[i] < middle) {
                swap(i, split++);
            }
        }
        return split;
    }

    private void swap(int i, int j) {
        int triangle = order[i];
        order[i] = order[j];
        order[j] = triangle;
        for (float[] axis : centres) {
            float centre = axis[i];
            axis[i] = axis[j];
            axis[j] = centre;
        }
    }

    private void encloseTriangles(int node, int from, int to) {
        int at = 6 * node;
        Arrays.fill(boxes, at, at + 3, Float.POSITIVE_INFINITY);
        Arrays.fill(boxes, at + 3, at + 6, Float.NEGATIVE_INFINITY);
        for (int i = from; i < to; i++) {
            mesh.enclose(order[i], box, 0);
            for (int axis = 0; axis < 3; axis++) {
                boxes[at + axis] = Math.min(boxes[at + axis], Math.nextDown((float) box[axis]));
                boxes[at + axis + 3] = Math.max(boxes[at + axis + 3], Math.nextUp((float) box[axis + 3]));
            }
        }
    }

    private void encloseChildren(int node, int first, int second) {
        for (int axis = 0; axis < 3; axis++) {
            boxes[6 * node + axis] = Math.min(boxes[6 * first + axis], boxes[6 * second + axis]);
            boxes[6 * node + axis + 3] = Math.max(boxes[6 * first + axis + 3], boxes[6 * second + axis + 3]);
        }
    }

    private void resize(int nodes) {
        boxes = Arrays.copyOf(boxes, 6 * nodes);
        subtreeEnds = Arrays.copyOf(subtreeEnds, nodes);
        starts = Arrays.copyOf(starts, nodes + 1);
    }
}
