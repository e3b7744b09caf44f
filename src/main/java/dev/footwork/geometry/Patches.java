package dev.footwork.geometry;

import java.util.Collections;
import java.util.List;
import java.util.function.IntConsumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The parts of a level that have a {@link Surface}. They have a tree of their own, so they cannot change what a body
 * collides with, and ground that is far from them costs one test of a box.
 */
public final class Patches {
    /** A patch this near to a point of the ground is flush with that ground, in metres. */
    private static final double FLUSH = 1e-4;

    /** Triangles that share a surface. */
    public record Patch(Mesh mesh, Surface surface) {}

    private final TriangleTree tree;

    /** For each triangle of the tree's mesh. */
    private final Surface[] surfaces;

    public Patches(List<Patch> patches, Progress progress) {
        tree = new TriangleTree(Mesh.union(patches.stream().map(Patch::mesh).toList()), progress);
        surfaces = patches.stream()
                .flatMap(patch -> Collections.nCopies(patch.mesh().triangleCount(), patch.surface()).stream())
                .toArray(Surface[]::new);
    }

    public boolean isEmpty() {
        return surfaces.length == 0;
    }

    /** Queries the patches. It holds scratch space, so each thread needs its own. */
    public final class Finder {
        private static final int NONE = -1;

        private final Bounds box = new Bounds();
        private final Triangle triangle = new Triangle();
        private final double[] bounds = new double[6];
        private final IntConsumer ifUnderPoint = this::keepIfUnderPoint;
        private final IntConsumer ifInBox = this::keepIfInBox;
        private final Vector3d point = new Vector3d();
        private int found;

        /** The surface at a point of the ground. Where two patches lie in one plane, the later one wins. */
        public Surface at(Vector3dc ground) {
            found = NONE;
            tree.search(box.set(point.set(ground)).grow(FLUSH), ifUnderPoint);
            return found == NONE ? Surface.PLAIN : surfaces[found];
        }

        /** Whether a patch may be within {@code reach} metres of the point. */
        public boolean isNear(Vector3dc centre, double reach) {
            found = NONE;
            tree.search(box.set(centre).grow(reach), ifInBox);
            return found != NONE;
        }

        private void keepIfUnderPoint(int index) {
            if (index > found && isInBox(index)) {
                tree.load(index, triangle);
                found = Math.abs(triangle.heightOf(point)) <= FLUSH && triangle.covers(point) ? index : found;
            }
        }

        private void keepIfInBox(int index) {
            found = found == NONE && isInBox(index) ? index : found;
        }

        private boolean isInBox(int index) {
            tree.enclose(index, bounds, 0);
            return box.distanceSquaredTo(bounds, 0) == 0;
        }
    }
}
