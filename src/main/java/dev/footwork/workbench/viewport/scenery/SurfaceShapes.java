package dev.footwork.workbench.viewport.scenery;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Collider;
import dev.footwork.geometry.Contact;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.TriangleTree;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.GravityField;
import dev.footwork.level.Level;
import dev.footwork.level.Motion;
import dev.footwork.level.Shapes;
import dev.footwork.level.Solid;
import dev.footwork.level.Spawn;
import dev.footwork.workbench.viewport.shapes.Materials;
import dev.footwork.workbench.viewport.shapes.Meshes;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.scene.paint.Material;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The coats of paint that show a level's surfaces, and the arrows that show where its pads throw. */
final class SurfaceShapes {
    /** A coat lies this many metres over its solid, so that it covers a flush floor and stays under a shadow. */
    private static final double LIFT = 0.006;

    /** A face whose normal rises by less than this sine is a wall, where a surface does nothing. */
    private static final double LEAST_RISE = 0.1;

    /** In metres. */
    private static final double ARROW_LENGTH = 1.1;

    private static final double ARROW_HEAD = 0.35;
    private static final double ARROW_SHAFT = 0.05;
    private static final int ARROW_SIDES = 12;

    /** One mesh, with the motion of its solid if that has one. */
    record Part(
            TriangleMesh mesh, Material material, @Nullable Motion motion) {}

    final List<Part> parts = new ArrayList<>();

    private final GravityField gravity;
    private final Map<SurfaceLook, Material> paints = new EnumMap<>(SurfaceLook.class);

    SurfaceShapes(Level level) {
        gravity = level.gravity();
        level.geometry().solids().stream()
                .filter(solid -> !solid.surface().isPlain())
                .forEach(this::add);
    }

    private void add(Solid solid) {
        SurfaceLook look = SurfaceLook.of(solid.surface());
        parts.add(new Part(coat(solid, look), paints.computeIfAbsent(look, SurfaceLook::paint), solid.motion()));
        if (look == SurfaceLook.PAD) {
            Solid arrow = new Solid(arrow(solid), Solid.Scenery.BLOCK, false);
            Material material = Materials.satin(look.colour().brighter());
            parts.add(new Part(new SolidMesh(List.of(arrow), gravity).mesh, material, solid.motion()));
        }
    }

    private TriangleMesh coat(Solid solid, SurfaceLook look) {
        TriangleMesh coat = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
        Mesh mesh = solid.mesh();
        for (int i = 0; i < mesh.triangleCount(); i++) {
            Vector3d a = mesh.corner(i, 0, new Vector3d());
            Vector3d b = mesh.corner(i, 1, new Vector3d());
            Vector3d c = mesh.corner(i, 2, new Vector3d());
            Vector3d normal = Vectors.resize(mesh.areaNormal(i, new Vector3d()), 1);
            coatIfGround(coat, List.of(a, b, c), normal, solid, look);
            if (!solid.filled()) {
                coatIfGround(coat, List.of(c, b, a), normal.negate(), solid, look);
            }
        }
        return coat;
    }

    private void coatIfGround(TriangleMesh coat, List<Vector3d> face, Vector3dc normal, Solid solid, SurfaceLook look) {
        Vector3d up = new Spawn(face.get(0), 0, normal).up(gravity, new Vector3d());
        boolean turnsOver = solid.motion() != null && solid.motion().tilts(up);
        if (normal.dot(up) < LEAST_RISE && !turnsOver) {
            return;
        }
        Vector3d along =
                Vectors.resize(Vectors.flatten(new Vector3d(solid.surface().belt()), normal), 1);
        for (Vector3dc corner : face) {
            Vector2d place = along.equals(Vectors.ZERO)
                    ? SolidMesh.flatGridPosition(corner, normal)
                    : new Vector2d(corner.dot(along.cross(normal, new Vector3d())), corner.dot(along));
            int index = coat.getPoints().size() / 3;
            Meshes.add(coat.getPoints(), corner.fma(LIFT, normal, new Vector3d()));
            Meshes.add(coat.getNormals(), normal);
            coat.getTexCoords().addAll((float) (place.x / look.metres), (float) (place.y / look.metres));
            coat.getFaces().addAll(index, index, index);
        }
    }

    /** It stands on the middle of the pad's top. */
    private Mesh arrow(Solid pad) {
        Mesh mesh = pad.mesh();
        Vector3d middle = mesh.extent().centre();
        Vector3d up = gravity.up(middle, new Vector3d());
        double reach = mesh.extent().size().length();
        Contact top = new Contact();
        double share = new Collider(new TriangleTree(mesh))
                .raycast(middle.fma(reach, up, new Vector3d()), up.mul(-2 * reach, new Vector3d()), top);
        Vector3d foot = (share == Collider.MISS ? middle : top.point).fma(2 * ARROW_SHAFT, up);
        Quaterniond turn = new Quaterniond()
                .rotationTo(new Vector3d(0, 1, 0), pad.surface().launch());
        Mesh shaft = Shapes.sheet(ARROW_SIDES, 1, (u, v) -> round(u, ARROW_SHAFT, v * (ARROW_LENGTH - ARROW_HEAD)));
        Mesh head = Shapes.sheet(
                ARROW_SIDES, 1, (u, v) -> round(u, (1 - v) * ARROW_HEAD / 2, ARROW_LENGTH - (1 - v) * ARROW_HEAD));
        return Mesh.union(List.of(shaft, head))
                .placed(new Matrix4d().translation(foot).rotate(turn));
    }

    private static Vector3d round(double turns, double radius, double height) {
        return new Vector3d(radius * Angles.sin(360 * turns), height, radius * Angles.cos(360 * turns));
    }
}
