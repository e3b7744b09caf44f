package dev.footwork.workbench.viewport.scenery;

import dev.footwork.geometry.Mesh;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3i;

/**
 * Simplifies meshes by moving every vertex in a grid cell to the first vertex seen in that cell. Meshes that share the
 * grid still meet at their seams.
 */
final class Clusters {
    private final double cell;
    private final Map<Vector3i, Vector3dc> chosen = new HashMap<>();

    /** The cell's size is in metres. */
    Clusters(double cell) {
        this.cell = cell;
    }

    Mesh simplify(Mesh mesh) {
        Mesh.Builder coarse = new Mesh.Builder();
        Set<Set<Vector3dc>> made = new HashSet<>();
        for (int i = 0; i < mesh.triangleCount(); i++) {
            Vector3dc a = standIn(mesh.corner(i, 0, new Vector3d()));
            Vector3dc b = standIn(mesh.corner(i, 1, new Vector3d()));
            Vector3dc c = standIn(mesh.corner(i, 2, new Vector3d()));
            if (!a.equals(b) && !b.equals(c) && !c.equals(a) && made.add(Set.of(a, b, c))) {
                coarse.face(a, b, c);
            }
        }
        return coarse.build();
    }

    private Vector3dc standIn(Vector3d point) {
        return chosen.computeIfAbsent(new Vector3i(index(point.x), index(point.y), index(point.z)), key -> point);
    }

    /** The odd multiplier spreads neighbouring cells over the hash table, and keeps them distinct. */
    private int index(double coordinate) {
        int cells = (int) Math.floor(coordinate / cell) * 0x9E3779B1;
        return cells ^ (cells >>> 15);
    }
}
