package dev.footwork.geometry;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Immutable triangles over shared vertices. They collide from both sides. */
public final class Mesh {
    private static final double PLASTIC = 1.324_717_957_244_746;

    private final double[] coordinates;
    private final int[] corners;

    private Mesh(double[] coordinates, int[] corners) {
        this.coordinates = coordinates;
        this.corners = corners;
    }

    public static Mesh union(List<Mesh> meshes) {
        if (meshes.size() == 1) {
            return meshes.get(0);
        }
        Builder all = new Builder();
        meshes.forEach(all::add);
        return all.build();
    }

    /** Returns a turned, scaled and moved copy. Mirroring reverses the winding, so that the outside stays outside. */
    public Mesh placed(Matrix4dc placement) {
        return new Builder().add(this, placement).build();
    }

    /** Returns those of the triangles whose indices are set. */
    public Mesh only(BitSet triangles) {
        int[] kept = triangles.stream()
                .flatMap(triangle -> Arrays.stream(corners, 3 * triangle, 3 * triangle + 3))
                .toArray();
        return new Mesh(coordinates, kept);
    }

    /** The bounds of the triangles' corners. A vertex that no triangle uses does not count. */
    public Extent extent() {
        Vector3d least = new Vector3d(Extent.EMPTY.least());
        Vector3d greatest = new Vector3d(Extent.EMPTY.greatest());
        Vector3d point = new Vector3d();
        for (int i = 0; i < corners.length; i++) {
            least.min(corner(i / 3, i % 3, point));
            greatest.max(point);
        }
        return new Extent(least, greatest);
    }

    public double area() {
        Vector3d normal = new Vector3d();
        return IntStream.range(0, triangleCount())
                .mapToDouble(i -> areaNormal(i, normal).length())
                .sum();
    }

    /** A triangle's normal, scaled so that its length equals the triangle's area. */
    public Vector3d areaNormal(int triangle, Vector3d result) {
        int a = 3 * corners[3 * triangle];
        int c = 3 * corners[3 * triangle + 2];
        return corner(triangle, 1, result)
                .sub(coordinates[a], coordinates[a + 1], coordinates[a + 2])
                .cross(
                        coordinates[c] - coordinates[a],
                        coordinates[c + 1] - coordinates[a + 1],
                        coordinates[c + 2] - coordinates[a + 2])
                .div(2);
    }

    public int triangleCount() {
        return corners.length / 3;
    }

    /** Reads corner 0, 1 or 2 of a triangle into {@code result}. */
    public Vector3d corner(int triangle, int corner, Vector3d result) {
        int at = 3 * corners[3 * triangle + corner];
        return result.set(coordinates[at], coordinates[at + 1], coordinates[at + 2]);
    }

    /**
     * Returns one of an endless series of points that cover a triangle evenly. The series is the low-discrepancy
     * sequence based on the plastic number.
     */
    public Vector3d scatteredPoint(int triangle, int index) {
        double u = (0.5 + index / PLASTIC) % 1;
        double v = (0.5 + index / (PLASTIC * PLASTIC)) % 1;
        boolean folded = u + v > 1;
        Vector3d a = corner(triangle, 0, new Vector3d());
        return corner(triangle, 1, new Vector3d())
                .sub(a)
                .mul(folded ? 1 - u : u)
                .fma(folded ? 1 - v : v, corner(triangle, 2, new Vector3d()).sub(a))
                .add(a);
    }

    /** Writes a triangle's least x, y and z, and then its greatest. */
    void enclose(int triangle, double[] boxes, int at) {
        int a = 3 * corners[3 * triangle];
        int b = 3 * corners[3 * triangle + 1];
        int c = 3 * corners[3 * triangle + 2];
        for (int axis = 0; axis < 3; axis++) {
            boxes[at + axis] = Math.min(coordinates[a + axis], Math.min(coordinates[b + axis], coordinates[c + axis]));
            boxes[at + axis + 3] =
                    Math.max(coordinates[a + axis], Math.max(coordinates[b + axis], coordinates[c + axis]));
        }
    }

    /** Whether a triangle has any area. Nothing collides with one that has none. */
    boolean hasArea(int triangle, Vector3d a, Vector3d b, Vector3d c) {
        corner(triangle, 0, a);
        corner(triangle, 1, b);
        corner(triangle, 2, c);
        return b.sub(a, a).cross(c.sub(b)).lengthSquared() >= Vectors.NEGLIGIBLE_SQUARED;
    }

    /** Collects vertices and triangles. Faces are wound anticlockwise as seen from outside. */
    public static final class Builder {
        private double[] coordinates = new double[48];
        private int[] corners = new int[48];
        private int vertexCount;
        private int cornerCount;

        /** Adds a vertex and returns its index. */
        public int vertex(double x, double y, double z) {
            int at = 3 * vertexCount;
            if (at == coordinates.length) {
                coordinates = Arrays.copyOf(coordinates, 2 * at);
            }
            coordinates[at] = x;
            coordinates[at + 1] = y;
            coordinates[at + 2] = z;
            return vertexCount++;
        }

        public int vertex(Vector3dc point) {
            return vertex(point.x(), point.y(), point.z());
        }

        /** Reads a vertex that has been added. */
        public Vector3d read(int vertex, Vector3d result) {
            return result.set(coordinates[3 * vertex], coordinates[3 * vertex + 1], coordinates[3 * vertex + 2]);
        }

        public int vertexCount() {
            return vertexCount;
        }

        public Builder triangle(int a, int b, int c) {
            if (cornerCount == corners.length) {
                corners = Arrays.copyOf(corners, 2 * cornerCount);
            }
            corners[cornerCount++] = a;
            corners[cornerCount++] = b;
            corners[cornerCount++] = c;
            return this;
        }

        /** Adds a flat convex face. */
        public Builder face(Vector3dc... outline) {
            int first = vertexCount;
            for (Vector3dc point : outline) {
                vertex(point);
            }
            for (int i = 2; i < outline.length; i++) {
                triangle(first, first + i - 1, first + i);
            }
            return this;
        }

        public Builder add(Mesh mesh) {
            return add(mesh, new Matrix4d());
        }

        public Builder add(Mesh mesh, Matrix4dc placement) {
            int first = vertexCount;
            Vector3d point = new Vector3d();
            for (int at = 0; at < mesh.coordinates.length; at += 3) {
                point.set(mesh.coordinates[at], mesh.coordinates[at + 1], mesh.coordinates[at + 2]);
                vertex(placement.transformPosition(point));
            }
            int second = placement.determinant3x3() < 0 ? 2 : 1;
            for (int at = 0; at < mesh.corners.length; at += 3) {
                triangle(
                        first + mesh.corners[at],
                        first + mesh.corners[at + second],
                        first + mesh.corners[at + 3 - second]);
            }
            return this;
        }

        public Mesh build() {
            return new Mesh(Arrays.copyOf(coordinates, 3 * vertexCount), Arrays.copyOf(corners, cornerCount));
        }
    }
}
