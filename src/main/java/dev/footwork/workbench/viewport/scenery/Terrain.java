package dev.footwork.workbench.viewport.scenery;

import dev.footwork.geometry.Extent;
import dev.footwork.geometry.Mesh;
import dev.footwork.level.Geometry;
import dev.footwork.level.Solid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A designer's own fixed triangles, cut into patches of neighbours. Where there are too many to draw, the patches far
 * from the figure get a coarse stand-in.
 */
final class Terrain {
    /** Terrain with up to this many triangles is drawn whole. Larger terrain keeps to the two budgets below. */
    private static final int WHOLE = 150_000;

    private static final int NEAR_TRIANGLES = 60_000;
    private static final int COARSE_TRIANGLES = 40_000;

    /** A patch this near to the figure is never coarse, in metres. */
    private static final double ALWAYS_NEAR = 4;

    /** Each patch is a few nodes, and many nodes are slow. */
    private static final int MAX_PATCHES = 128;

    private static final int LEAST_PATCH = 4096;

    /** The triangles from one index of {@code order} to another, and the coarse mesh that can stand in for them. */
    record Patch(int from, int to, Extent extent, Mesh coarse) {
        double distanceTo(Vector3dc point) {
            return point.distance(point.max(extent.least(), new Vector3d()).min(extent.greatest()));
        }
    }

    final List<Patch> patches = new ArrayList<>();
    private final Mesh mesh;
    private final int[] order;
    private final boolean whole;

    Terrain(Geometry geometry) {
        mesh = geometry.tree().mesh();
        order = geometry.tree().triangles().filter(terrainOf(geometry)::get).toArray();
        whole = order.length <= WHOLE;
        int size = Math.max(LEAST_PATCH, order.length / MAX_PATCHES + 1);
        Clusters clusters = new Clusters(Math.sqrt(2 * mesh.area() / COARSE_TRIANGLES));
        for (int from = 0; from < order.length; from += size) {
            int to = Math.min(order.length, from + size);
            Mesh exact = exact(from, to);
            patches.add(new Patch(from, to, exact.extent(), whole ? exact : clusters.simplify(exact)));
        }
    }

    /** The patches that need their true triangles in place of their stand-in, for a figure at this point. */
    Set<Patch> near(Vector3dc point) {
        Set<Patch> near = new HashSet<>();
        if (!whole) {
            int triangles = 0;
            for (Patch patch : patches.stream()
                    .sorted(Comparator.comparingDouble(each -> each.distanceTo(point)))
                    .toList()) {
                triangles += patch.to() - patch.from();
                if (triangles <= NEAR_TRIANGLES || (patch.distanceTo(point) < ALWAYS_NEAR && triangles <= 2 * WHOLE)) {
                    near.add(patch);
                }
            }
        }
        return near;
    }

    Mesh exact(int from, int to) {
        Mesh.Builder part = new Mesh.Builder();
        Vector3d corner = new Vector3d();
        for (int triangle : Arrays.copyOfRange(order, from, to)) {
            part.triangle(
                    part.vertex(mesh.corner(triangle, 0, corner)),
                    part.vertex(mesh.corner(triangle, 1, corner)),
                    part.vertex(mesh.corner(triangle, 2, corner)));
        }
        return part.build();
    }

    /** The tree's mesh is the fixed solids' meshes, one after another, less any annex. */
    private static BitSet terrainOf(Geometry geometry) {
        BitSet terrain = new BitSet();
        int first = 0;
        for (Solid solid : geometry.solids()) {
            if (solid.motion() == null && !solid.annexed()) {
                terrain.set(first, first + solid.mesh().triangleCount(), solid.role() == Solid.Scenery.TERRAIN);
                first += solid.mesh().triangleCount();
            }
        }
        return terrain;
    }
}
