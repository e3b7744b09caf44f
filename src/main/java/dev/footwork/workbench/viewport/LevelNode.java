package dev.footwork.workbench.viewport;

import dev.footwork.geometry.Collider;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.Level;
import dev.footwork.level.Solid;
import dev.footwork.motor.settings.BodySettings;
import dev.footwork.motor.settings.Settings;
import dev.footwork.workbench.style.Palette;
import dev.footwork.workbench.style.Token;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import org.joml.Vector3d;

/** A level's own triangles under a metre grid, coloured by what one preset can walk up. */
final class LevelNode {
    /** A face whose normal is this near to vertical is gridded from above. */
    private static final double LEVEL_FACE = 0.99;

    final Group node = new Group();

    private final Map<Solid.Role, MeshView> views = new LinkedHashMap<>();
    private final Map<Token, PhongMaterial> materials = new EnumMap<>(Token.class);
    private final Palette palette;

    LevelNode(Level level, Palette palette) {
        this.palette = palette;
        // Many small nodes are slow, so all solids that share a role share a mesh.
        for (Solid solid : level.solids()) {
            MeshView view = views.computeIfAbsent(
                    solid.role(), role -> new MeshView(new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD)));
            for (int triangle = 0; triangle < solid.mesh().triangleCount(); triangle++) {
                append((TriangleMesh) view.getMesh(), solid.mesh(), triangle);
            }
        }
        node.getChildren().addAll(views.values());
    }

    void colourFor(Settings settings) {
        views.forEach((role, view) -> view.setMaterial(
                materials.computeIfAbsent(colourOf(role, settings), token -> Materials.grid(palette.get(token)))));
    }

    private static Token colourOf(Solid.Role role, Settings settings) {
        if (role instanceof Solid.Step step) {
            return step.height() <= settings.get(BodySettings.STEP_HEIGHT) + Collider.SLOP
                    ? Token.CLIMBABLE
                    : Token.UNCLIMBABLE;
        }
        if (role instanceof Solid.Slope slope) {
            return slope.degrees() <= settings.get(BodySettings.SLOPE_LIMIT) ? Token.CLIMBABLE : Token.UNCLIMBABLE;
        }
        return role == Solid.Scenery.FLOOR ? Token.FLOOR : Token.BLOCK;
    }

    /** The grid runs level and straight up each face, so its squares are true metres on any slope. */
    private static void append(TriangleMesh target, Mesh source, int triangle) {
        List<Vector3d> corners = IntStream.range(0, 3)
                .mapToObj(corner -> source.corner(triangle, corner, new Vector3d()))
                .toList();
        Vector3d normal = corners.get(1)
                .sub(corners.get(0), new Vector3d())
                .cross(corners.get(2).sub(corners.get(0), new Vector3d()));
        Vectors.resize(normal, 1);
        Vector3d across = Math.abs(normal.y) > LEVEL_FACE
                ? new Vector3d(1, 0, 0)
                : Vectors.resize(new Vector3d(normal.z, 0, -normal.x), 1);
        Vector3d along = normal.cross(across, new Vector3d());
        int face = target.getNormals().size() / 3;
        Meshes.add(target.getNormals(), normal);
        for (int i = 0; i < 3; i++) {
            Vector3d corner = corners.get(i);
            Meshes.add(target.getPoints(), corner);
            target.getTexCoords().addAll((float) (corner.dot(across) / Materials.GRID_METRES), (float)
                    (corner.dot(along) / Materials.GRID_METRES));
            target.getFaces().addAll(3 * face + i, face, 3 * face + i);
        }
    }
}
