package dev.footwork.level;

import dev.footwork.geometry.Extent;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Patches;
import dev.footwork.geometry.Progress;
import dev.footwork.geometry.TriangleTree;
import dev.footwork.geometry.Vectors;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;

/**
 * A level's solids, made ready for collision. Building this is the slow part of loading a level.
 *
 * @param tree the search tree over the solids that never move
 * @param filling the search tree over those of them that are filled
 * @param patches those of them that have a surface
 * @param extent the bounds of all solids at time 0, or just the origin if there are no solids
 */
public record Geometry(
        List<Solid> solids,
        TriangleTree tree,
        TriangleTree filling,
        Patches patches,
        List<Platform> platforms,
        Extent extent) {
    public static Geometry of(List<Solid> solids, Progress progress) {
        List<Solid> fixed =
                solids.stream().filter(solid -> solid.motion() == null).toList();
        List<Solid> filled = fixed.stream().filter(Solid::filled).toList();
        TriangleTree tree = treeOver(fixed, progress);
        Progress ending = progress.part(1, 1);
        List<Platform> platforms = new ArrayList<>();
        for (Solid solid : solids) {
            if (solid.motion() != null) {
                platforms.add(Platform.of(solid, solid.motion(), ending));
            }
        }
        return new Geometry(
                List.copyOf(solids),
                tree,
                filled.size() == fixed.size() ? tree : treeOver(filled, ending),
                patchesOf(solids, ending),
                List.copyOf(platforms),
                solids.stream()
                        .map(solid -> solid.meshAt(0).extent())
                        .reduce(Extent::union)
                        .orElse(Extent.of(Vectors.ZERO)));
    }

    /** Both sets of solids. No tree is built again, so this is quick however many triangles there are. */
    Geometry plus(Geometry other) {
        List<Solid> both = Stream.concat(solids.stream(), other.solids.stream()).toList();
        return new Geometry(
                both,
                tree.plus(other.tree),
                filling.plus(other.filling),
                other.patches.isEmpty() ? patches : patchesOf(both, Progress.UNWATCHED),
                Stream.concat(platforms.stream(), other.platforms.stream()).toList(),
                extent.union(other.extent));
    }

    private static TriangleTree treeOver(List<Solid> solids, Progress progress) {
        List<Mesh> main = solids.stream()
                .filter(solid -> !solid.annexed())
                .map(Solid::mesh)
                .toList();
        List<Mesh> annex =
                solids.stream().filter(Solid::annexed).map(Solid::mesh).toList();
        TriangleTree tree = new TriangleTree(Mesh.union(main), progress);
        return annex.isEmpty() ? tree : tree.plus(new TriangleTree(Mesh.union(annex)));
    }

    private static Patches patchesOf(List<Solid> solids, Progress progress) {
        return new Patches(
                solids.stream()
                        .filter(solid ->
                                solid.motion() == null && !solid.surface().isPlain())
                        .map(solid -> new Patches.Patch(solid.mesh(), solid.surface()))
                        .toList(),
                progress);
    }

    public long triangleCount() {
        return solids.stream().mapToLong(solid -> solid.mesh().triangleCount()).sum();
    }

    /** The total area of the triangles in square metres, counting one side of each. */
    public double area() {
        return solids.stream().mapToDouble(solid -> solid.mesh().area()).sum();
    }

    /** No part of any solid ever has a lower altitude than this. An annex must not reach below the rest. */
    double lowestAltitude(GravityField gravity) {
        double lowest = platforms.stream()
                .mapToDouble(platform -> gravity.lowestAltitude(platform.range()))
                .reduce(Double.POSITIVE_INFINITY, Math::min);
        Mesh mesh = tree.mesh();
        Vector3d a = new Vector3d();
        Vector3d b = new Vector3d();
        Vector3d c = new Vector3d();
        for (int i = 0; i < mesh.triangleCount(); i++) {
            lowest = Math.min(
                    lowest, gravity.lowestAltitude(mesh.corner(i, 0, a), mesh.corner(i, 1, b), mesh.corner(i, 2, c)));
        }
        return lowest;
    }
}
