package dev.footwork.geometry;

import java.util.Arrays;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Immutable triangles over shared vertices. They collide from both sides. */
public final class Mesh {
    private final double[] coordinates;
    private final int[] corners;

    private Mesh(double[] coordinates, int[] corners) {
        this.coordinates = coordinates;
        this.corners = corners;
    }

    public int triangleCount() {
        return corners.length / 3;
    }

    /** Reads corner 0, 1 or 2 of a triangle into {@code result}. */
    public Vector3d corner(int triangle, int corner, Vector3d result) {
        int at = 3 * corners[3 * triangle + corner];
        return result.set(coordinates[at], coordinates[at + 1], coordinates[at + 2]);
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
            for (int at = 0; at < mesh.corners.length; at += 3) {
                triangle(first + mesh.corners[at], first + mesh.corners[at + 1], first + mesh.corners[at + 2]);
            }
            return this;
        }

        public Mesh build() {
            return new Mesh(Arrays.copyOf(coordinates, 3 * vertexCount), Arrays.copyOf(corners, cornerCount));
        }
    }
}
