package dev.footwork.geometry;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/**
 * The triangles around the latest query, kept so that most queries need no tree search.
 *
 * <p>It cannot change a result. A query gets exactly the triangles whose boxes are in its reach, in the tree's order,
 * however many others are held.
 */
final class NearbyTriangles {
    /** How far beyond a query to gather, in metres. More means fewer searches and longer scans. */
    private static final double MARGIN = 0.35;

    private static final int FIRST_CAPACITY = 64;

    private final TriangleTree tree;
    private final Bounds covered = new Bounds();
    private final Bounds asked = new Bounds();
    private final IntConsumer keeper = this::keep;

    /** Per held triangle: its index in the mesh, its box as six numbers, and whether it has been unpacked. */
    private int[] indices = new int[0];

    private double[] boxes = new double[0];
    private boolean[] unpacked = new boolean[0];
    private Triangle[] triangles = new Triangle[0];
    private int heldCount;
    private long version;

    private int[] found = new int[0];

    NearbyTriangles(TriangleTree tree) {
        this.tree = tree;
        grow(FIRST_CAPACITY);
    }

    /** Finds the triangles whose boxes are within {@code reach} of this one, and returns how many there are. */
    int find(Bounds box, double reach) {
        if (!covered.contains(asked.set(box).grow(reach))) {
            heldCount = 0;
            version++;
            tree.search(covered.set(asked).grow(MARGIN), keeper);
        }
        int count = 0;
        for (int i = 0; i < heldCount; i++) {
            found[count] = i;
            count += box.distanceSquaredTo(boxes, 6 * i) < reach * reach ? 1 : 0;
        }
        return count;
    }

    /** Returns a triangle from the latest search. It is unpacked only now, because many are never asked for. */
    Triangle get(int index) {
        int held = found[index];
        if (!unpacked[held]) {
            tree.load(indices[held], triangles[held]);
            unpacked[held] = true;
        }
        return triangles[held];
    }

    /** Changes whenever the triangles that were handed out before may have been reused for others. */
    long version() {
        return version;
    }

    private void keep(int index) {
        if (heldCount == indices.length) {
            grow(2 * heldCount);
        }
        tree.enclose(index, boxes, 6 * heldCount);
        indices[heldCount] = index;
        unpacked[heldCount] = false;
        heldCount += covered.distanceSquaredTo(boxes, 6 * heldCount) == 0 ? 1 : 0;
    }

    private void grow(int capacity) {
        indices = Arrays.copyOf(indices, capacity);
        boxes = Arrays.copyOf(boxes, 6 * capacity);
        unpacked = new boolean[capacity];
        triangles = Stream.generate(Triangle::new).limit(capacity).toArray(Triangle[]::new);
        found = new int[capacity];
    }
}
