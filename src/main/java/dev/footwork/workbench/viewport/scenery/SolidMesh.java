package dev.footwork.workbench.viewport.scenery;

import dev.footwork.geometry.Vectors;
import dev.footwork.level.GravityField;
import dev.footwork.level.Solid;
import dev.footwork.level.Spawn;
import dev.footwork.workbench.viewport.shapes.Materials;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import org.joml.Vector2d;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Solids' triangles as one JavaFX mesh, with normals and with a place on the metre grid. */
final class SolidMesh {
    /** A face whose normal is this near to vertical is gridded from above. */
    private static final double LEVEL_FACE = 0.99;

    /** Normals of curved ground are rounded to this many steps, which is finer than a screen can shade. */
    private static final double NORMAL_STEPS = 512;

    /** A corner as it is drawn. Faces that agree on all of it share one vertex, which spares most of the shading. */
    private record Vertex(Vector3f point, Vector3f normal, Vector2f grid) {}

    final TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);

    private final GravityField gravity;
    private final Map<Vertex, Integer> indices = new HashMap<>();

    SolidMesh(List<Solid> solids, GravityField gravity) {
        this.gravity = gravity;
        solids.forEach(this::append);
    }

    private void append(Solid solid) {
        for (int i = 0; i < solid.mesh().triangleCount(); i++) {
            Vector3d a = solid.mesh().corner(i, 0, new Vector3d());
            Vector3d b = solid.mesh().corner(i, 1, new Vector3d());
            Vector3d c = solid.mesh().corner(i, 2, new Vector3d());
            appendFace(a, b, c, solid.role());
            if (!solid.filled()) {
                appendFace(c, b, a, solid.role());
            }
        }
    }

    private void appendFace(Vector3dc a, Vector3dc b, Vector3dc c, Solid.Role role) {
        Vector3d normal = Vectors.resize(b.sub(a, new Vector3d()).cross(c.sub(a, new Vector3d())), 1);
        Vector3d middle = new Vector3d(a).add(b).add(c).div(3);
        for (Vector3dc corner : List.of(a, b, c)) {
            Vertex vertex = role instanceof Solid.Curved curved
                    ? vertex(
                            corner,
                            curvedNormal(corner, normal),
                            curved.surface().gridPosition(corner, middle))
                    : vertex(corner, normal, flatGridPosition(corner, normal));
            int index = indices.computeIfAbsent(vertex, this::add);
            mesh.getFaces().addAll(index, index, index);
        }
    }

    /** Curved ground is shaded by the up of someone standing on it, which hides its facets. */
    private Vector3d curvedNormal(Vector3dc corner, Vector3dc faceNormal) {
        return new Spawn(corner, 0, faceNormal)
                .up(gravity, new Vector3d())
                .mul(NORMAL_STEPS)
                .round()
                .normalize();
    }

    private static Vertex vertex(Vector3dc point, Vector3dc normal, Vector2d grid) {
        return new Vertex(
                new Vector3f().set(point),
                new Vector3f().set(normal),
                new Vector2f().set(grid.div(Materials.GRID_METRES)));
    }

    private int add(Vertex vertex) {
        mesh.getPoints().addAll(vertex.point().x, vertex.point().y, vertex.point().z);
        mesh.getNormals().addAll(vertex.normal().x, vertex.normal().y, vertex.normal().z);
        mesh.getTexCoords().addAll(vertex.grid().x, vertex.grid().y);
        return indices.size();
    }

    /** The grid runs level and straight up each face, so its squares are true metres on any slope. */
    static Vector2d flatGridPosition(Vector3dc point, Vector3dc normal) {
        Vector3d across = Math.abs(normal.y()) > LEVEL_FACE
                ? new Vector3d(1, 0, 0)
                : Vectors.resize(new Vector3d(normal.z(), 0, -normal.x()), 1);
        return new Vector2d(point.dot(across), point.dot(normal.cross(across, new Vector3d())));
    }
}
