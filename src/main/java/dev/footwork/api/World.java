package dev.footwork.api;

import dev.footwork.geometry.Mesh;
import dev.footwork.level.Features;
import dev.footwork.level.Level;
import dev.footwork.level.Solid;
import dev.footwork.level.Spawn;
import dev.footwork.level.UniformGravity;
import dev.footwork.level.builtin.BuiltInLevel;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Fixed triangles to collide with, from both sides. It is immutable, and may be shared between threads. */
public final class World {
    final Level level;

    private World(Level level) {
        this.level = level;
    }

    /** A floor at y = 0, at least 2 km across. */
    public static World flat() {
        return new World(BuiltInLevel.FLAT.level());
    }

    /**
     * Copies a mesh.
     *
     * @param vertices x, y and z of each vertex, in metres
     * @param indices three vertices for each triangle, counted from 0
     * @throws IllegalArgumentException if there is no triangle, a vertex is not finite, or an index is out of range
     */
    public static World of(float[] vertices, int[] indices) {
        if (indices.length == 0
                || indices.length % 3 != 0
                || vertices.length % 3 != 0
                || IntStream.of(indices).anyMatch(index -> index < 0 || index >= vertices.length / 3)) {
            throw new IllegalArgumentException(
                    "Give three numbers for each vertex, and three of their indices for each triangle.");
        }
        if (IntStream.range(0, vertices.length).anyMatch(i -> !Float.isFinite(vertices[i]))) {
            throw new IllegalArgumentException("Every vertex must be finite.");
        }
        Mesh.Builder mesh = new Mesh.Builder();
        for (int i = 0; i < vertices.length; i += 3) {
            mesh.vertex(new Vector3d(vertices[i], vertices[i + 1], vertices[i + 2]));
        }
        for (int i = 0; i < indices.length; i += 3) {
            mesh.triangle(indices[i], indices[i + 1], indices[i + 2]);
        }
        return new World(new Level(
                "",
                Spawn.ORIGIN,
                UniformGravity.Y_UP,
                List.of(new Solid(mesh.build(), Solid.Scenery.TERRAIN, false)),
                Features.NONE));
    }
}
