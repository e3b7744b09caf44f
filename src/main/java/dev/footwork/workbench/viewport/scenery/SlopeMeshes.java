package dev.footwork.workbench.viewport.scenery;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Collider;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.GravityField;
import dev.footwork.workbench.style.Token;
import dev.footwork.workbench.viewport.shapes.Lights;
import dev.footwork.workbench.viewport.shapes.Materials;
import dev.footwork.workbench.viewport.shapes.Meshes;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** Sorts triangles by what a character makes of their slope, into one JavaFX mesh for each colour. */
final class SlopeMeshes {
    /**
     * In degrees: a face that is flatter than the first is a floor, and one that is steeper than the second is a wall.
     */
    private static final double FLOOR_DEGREES = 2;

    private static final double WALL_DEGREES = 85;

    /** Faces whose normal has this much of Y are gridded from above, so that the grid runs on over bumps. */
    private static final double GRIDDED_FROM_ABOVE = 0.5;

    private SlopeMeshes() {}

    /** Each view has its colour's token as its user data, and no material yet. */
    static List<MeshView> viewsOf(Mesh mesh, GravityField gravity, double slopeLimit) {
        List<MeshView> views = new ArrayList<>();
        of(mesh, gravity, slopeLimit).forEach((token, part) -> {
            MeshView view = new MeshView(part);
            view.setCullFace(CullFace.NONE);
            view.setUserData(token);
            views.add(view);
        });
        return views;
    }

    /** A face may be wound either way, so each is drawn from both sides, and lit as the side that faces the sun. */
    static Map<Token, TriangleMesh> of(Mesh mesh, GravityField gravity, double slopeLimit) {
        Map<Token, TriangleMesh> meshes = new EnumMap<>(Token.class);
        Vector3d normal = new Vector3d();
        Vector3d corner = new Vector3d();
        for (int i = 0; i < mesh.triangleCount(); i++) {
            Vectors.resize(mesh.areaNormal(i, normal), normal.dot(Lights.SUN) > 0 ? -1 : 1);
            double slope = Angles.acos(
                    Math.abs(gravity.up(mesh.scatteredPoint(i, 0), corner).dot(normal)));
            TriangleMesh part = meshes.computeIfAbsent(
                    tokenOf(slope, slopeLimit), token -> new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD));
            int face = part.getNormals().size() / 3;
            Meshes.add(part.getNormals(), normal);
            for (int k = 0; k < 3; k++) {
                Meshes.add(part.getPoints(), mesh.corner(i, k, corner));
                Vector2d grid = Math.abs(normal.y) > GRIDDED_FROM_ABOVE
                        ? new Vector2d(corner.x, -corner.z)
                        : SolidMesh.flatGridPosition(corner, normal);
                part.getTexCoords()
                        .addAll((float) (grid.x / Materials.GRID_METRES), (float) (grid.y / Materials.GRID_METRES));
                part.getFaces().addAll(3 * face + k, face, 3 * face + k);
            }
        }
        return meshes;
    }

    private static Token tokenOf(double slope, double slopeLimit) {
        if (slope <= slopeLimit + Collider.SLOP) {
            return slope < FLOOR_DEGREES ? Token.FLOOR : Token.CLIMBABLE;
        }
        return slope > WALL_DEGREES ? Token.BLOCK : Token.UNCLIMBABLE;
    }
}
