package dev.footwork.workbench.viewport.shapes;

import dev.footwork.geometry.Angles;
import javafx.collections.ObservableFloatArray;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The meshes that JavaFX has no shape for. */
public final class Meshes {
    private static final int LIMB_SIDES = 14;
    private static final int CAP_RINGS = 5;

    private Meshes() {}

    /** A rectangle around the origin in the XY plane, facing +Z, that shows a whole picture. */
    public static TriangleMesh card(double width, double height) {
        float x = (float) width / 2;
        float y = (float) height / 2;
        TriangleMesh mesh = new TriangleMesh();
        mesh.getPoints().setAll(-x, -y, 0, x, -y, 0, x, y, 0, -x, y, 0);
        mesh.getTexCoords().setAll(0, 1, 1, 1, 1, 0, 0, 0);
        mesh.getFaces().setAll(0, 0, 1, 1, 2, 2, 0, 0, 2, 2, 3, 3);
        return mesh;
    }

    /** A capsule from the origin along +Y, whose two ends may differ in radius. */
    public static TriangleMesh limb(double length, double nearRadius, double farRadius) {
        TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
        mesh.getTexCoords().setAll(0, 0);
        int rings = 2 * (CAP_RINGS + 1);
        for (int ring = 0; ring < rings; ring++) {
            boolean far = ring > CAP_RINGS;
            double latitude = 90.0 * (ring - CAP_RINGS - (far ? 1 : 0)) / CAP_RINGS;
            for (int side = 0; side < LIMB_SIDES; side++) {
                double longitude = 360.0 * side / LIMB_SIDES;
                Vector3d normal = new Vector3d(Angles.sin(longitude), 0, Angles.cos(longitude))
                        .mul(Angles.cos(latitude))
                        .add(0, Angles.sin(latitude), 0);
                add(mesh.getNormals(), normal);
                add(mesh.getPoints(), normal.mul(far ? farRadius : nearRadius).add(0, far ? length : 0, 0));
            }
        }
        for (int from = 0; from < (rings - 1) * LIMB_SIDES; from++) {
            int next = from - from % LIMB_SIDES + (from + 1) % LIMB_SIDES;
            face(mesh, from, next, next + LIMB_SIDES);
            face(mesh, from, next + LIMB_SIDES, from + LIMB_SIDES);
        }
        return mesh;
    }

    public static void add(ObservableFloatArray array, Vector3dc vector) {
        array.addAll((float) vector.x(), (float) vector.y(), (float) vector.z());
    }

    private static void face(TriangleMesh mesh, int a, int b, int c) {
        mesh.getFaces().addAll(a, a, 0, b, b, 0, c, c, 0);
    }
}
