package dev.footwork.peers;

import dev.footwork.geometry.Mesh;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A mesh with its vertices welded and in single precision, as the peers want it. */
public record IndexedMesh(List<Vector3f> vertices, int[] corners) {
    public static IndexedMesh of(Mesh mesh) {
        Map<Vector3f, Integer> indices = new LinkedHashMap<>();
        int[] corners = new int[3 * mesh.triangleCount()];
        Vector3d corner = new Vector3d();
        for (int i = 0; i < corners.length; i++) {
            corners[i] = indices.computeIfAbsent(
                    mesh.corner(i / 3, i % 3, corner).get(new Vector3f()), vertex -> indices.size());
        }
        return new IndexedMesh(List.copyOf(indices.keySet()), corners);
    }
}
