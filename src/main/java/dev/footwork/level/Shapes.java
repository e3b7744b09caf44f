package dev.footwork.level;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Mesh;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Meshes of simple shapes, upright along +Y. Ramps and stairs rise toward -Z. */
public final class Shapes {
    /** This many sides keep a cylinder within 0.12 % of its radius. */
    private static final int ROUND_SIDES = 64;

    private Shapes() {}

    /** The box between two opposite corners. */
    public static Mesh box(Vector3dc least, Vector3dc greatest) {
        return prism(
                least.x(),
                greatest.x(),
                List.of(
                        new Vector2d(greatest.z(), least.y()),
                        new Vector2d(least.z(), least.y()),
                        new Vector2d(least.z(), greatest.y()),
                        new Vector2d(greatest.z(), greatest.y())));
    }

    /** The wedge that fills the lower half of a box, cut from its near bottom edge to its far top edge. */
    public static Mesh ramp(Vector3dc least, Vector3dc greatest) {
        return prism(
                least.x(),
                greatest.x(),
                List.of(
                        new Vector2d(greatest.z(), least.y()),
                        new Vector2d(least.z(), least.y()),
                        new Vector2d(least.z(), greatest.y())));
    }

    /** Equal steps that fill a box as a ramp would. */
    public static Mesh stairs(Vector3dc least, Vector3dc greatest, int steps) {
        double rise = (greatest.y() - least.y()) / steps;
        double tread = (greatest.z() - least.z()) / steps;
        Mesh.Builder mesh = new Mesh.Builder();
        for (int i = 0; i < steps; i++) {
            mesh.add(box(
                    new Vector3d(least.x(), least.y(), greatest.z() - (i + 1) * tread),
                    new Vector3d(greatest.x(), least.y() + (i + 1) * rise, greatest.z() - i * tread)));
        }
        return mesh.build();
    }

    /** A closed drum about +Y that fills a box about the origin. */
    public static Mesh cylinder(Vector3dc size) {
        Vector3d half = size.div(2, new Vector3d());
        Mesh.Builder mesh = new Mesh.Builder();
        for (int side = 0; side < ROUND_SIDES; side++) {
            Vector3d from = rimPoint(side).mul(half);
            Vector3d to = rimPoint(side + 1).mul(half);
            Vector3d fromBelow = new Vector3d(from.x, -half.y, from.z);
            Vector3d toBelow = new Vector3d(to.x, -half.y, to.z);
            mesh.face(new Vector3d(0, half.y, 0), from, to)
                    .face(from, fromBelow, toBelow, to)
                    .face(new Vector3d(0, -half.y, 0), toBelow, fromBelow);
        }
        return mesh.build();
    }

    /**
     * A unit sphere, made by dividing each face of a cube into cells x cells equal angles. Unlike a grid of latitude
     * and longitude, this does not crowd triangles at the poles.
     */
    public static Mesh sphere(int cells) {
        return Mesh.union(IntStream.range(0, 6)
                .mapToObj(face -> spherePatch(face % 3, face < 3 ? 1 : -1, cells))
                .toList());
    }

    private static Mesh spherePatch(int axis, int side, int cells) {
        return sheet(
                cells,
                cells,
                (u, v) -> new Vector3d()
                        .setComponent(axis, side)
                        .setComponent((axis + 1) % 3, side * Angles.tan(90 * u - 45))
                        .setComponent((axis + 2) % 3, Angles.tan(90 * v - 45))
                        .normalize());
    }

    private static Vector3d rimPoint(int side) {
        double degrees = 360.0 * (side % ROUND_SIDES) / ROUND_SIDES;
        return new Vector3d(Angles.sin(degrees), 1, Angles.cos(degrees));
    }

    /** A grid over the unit square, with each vertex placed by the function. Its front faces along u x v. */
    public static Mesh sheet(int cellsU, int cellsV, BiFunction<Double, Double, Vector3dc> surface) {
        Mesh.Builder mesh = new Mesh.Builder();
        for (int v = 0; v <= cellsV; v++) {
            for (int u = 0; u <= cellsU; u++) {
                int at = mesh.vertex(surface.apply((double) u / cellsU, (double) v / cellsV));
                if (u > 0 && v > 0) {
                    mesh.triangle(at - cellsU - 2, at - cellsU - 1, at).triangle(at - cellsU - 2, at, at - 1);
                }
            }
        }
        return mesh.build();
    }

    /** Turns a mesh to the left about +Y by {@code yaw} degrees, and then moves it. */
    public static Mesh place(Mesh mesh, double yaw, Vector3dc offset) {
        double sin = Angles.sin(yaw);
        double cos = Angles.cos(yaw);
        Matrix4d placement = new Matrix4d().m00(cos).m02(-sin).m20(sin).m22(cos).setTranslation(offset);
        return mesh.placed(placement);
    }

    /** Extrudes a convex outline of (z, y) points, anticlockwise as seen from +X. */
    private static Mesh prism(double leastX, double greatestX, List<Vector2d> outline) {
        int count = outline.size();
        Vector3d[] right = new Vector3d[count];
        Vector3d[] leftReversed = new Vector3d[count];
        Mesh.Builder mesh = new Mesh.Builder();
        for (int i = 0; i < count; i++) {
            Vector2d from = outline.get(i);
            Vector2d to = outline.get((i + 1) % count);
            right[i] = new Vector3d(greatestX, from.y, from.x);
            leftReversed[count - 1 - i] = new Vector3d(leastX, from.y, from.x);
            mesh.face(
                    right[i],
                    leftReversed[count - 1 - i],
                    new Vector3d(leastX, to.y, to.x),
                    new Vector3d(greatestX, to.y, to.x));
        }
        return mesh.face(right).face(leftReversed).build();
    }
}
