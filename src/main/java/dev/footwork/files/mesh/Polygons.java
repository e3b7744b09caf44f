package dev.footwork.files.mesh;

import dev.footwork.files.decode.Scene;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Progress;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;
import org.locationtech.jts.triangulate.tri.Tri;

/** Splits faces into triangles. A fan would put floor across the bays of a concave one. */
final class Polygons {
    private static final GeometryFactory PLANE = new GeometryFactory();

    private Polygons() {}

    static Mesh meshOf(Scene.Faces faces) {
        Mesh.Builder mesh = new Mesh.Builder();
        float[] points = faces.points();
        for (int at = 0; at < points.length; at += 3) {
            mesh.vertex(points[at], points[at + 1], points[at + 2]);
        }
        return splitAll(faces.faces(), mesh, Progress.UNWATCHED);
    }

    /** Finishes a mesh that has its vertices. For each face, the list has its count of corners, and then those. */
    static Mesh splitAll(int[] faces, Mesh.Builder mesh, Progress progress) {
        for (int at = 0; at < faces.length; at += 1 + faces[at]) {
            if (faces[at] == 3) {
                mesh.triangle(faces[at + 1], faces[at + 2], faces[at + 3]);
            } else {
                split(Arrays.copyOfRange(faces, at + 1, at + 1 + faces[at]), mesh);
                progress.reach((double) at / faces.length);
            }
        }
        return mesh.build();
    }

    /** Adds the triangles of a face, whose corners are vertices of the mesh, wound as the face is. */
    private static void split(int[] corners, Mesh.Builder mesh) {
        Coordinate[] outline = flatten(corners, mesh);
        if (!isConvex(outline) && clipEars(outline, mesh)) {
            return;
        }
        for (int i = 2; i < corners.length; i++) {
            mesh.triangle(corners[0], corners[i - 1], corners[i]);
        }
    }

    /** The closed outline as seen against the face's normal, so anticlockwise. Each z holds its vertex's index. */
    private static Coordinate[] flatten(int[] corners, Mesh.Builder mesh) {
        Vector3dc origin = mesh.read(corners[0], new Vector3d());
        Vector3d[] points = Arrays.stream(corners)
                .mapToObj(corner -> mesh.read(corner, new Vector3d()).sub(origin))
                .toArray(Vector3d[]::new);
        Vector3d normal = new Vector3d();
        for (int i = 2; i < points.length; i++) {
            normal.add(points[i - 1].cross(points[i], new Vector3d()));
        }
        int axis = normal.maxComponent();
        double mirror = Math.copySign(1, normal.get(axis));
        return IntStream.rangeClosed(0, corners.length)
                .map(i -> i % corners.length)
                .mapToObj(i -> new Coordinate(
                        mirror * points[i].get((axis + 1) % 3), points[i].get((axis + 2) % 3), corners[i]))
                .toArray(Coordinate[]::new);
    }

    /** A repeated corner could hide a right turn, so it counts as one. */
    private static boolean isConvex(Coordinate[] outline) {
        int count = outline.length - 1;
        return IntStream.range(0, count)
                .noneMatch(i -> outline[i].equals2D(outline[i + 1])
                        || Orientation.index(outline[i], outline[i + 1], outline[(i + 2) % count])
                                == Orientation.CLOCKWISE);
    }

    /** Returns false for an outline that crosses itself or has no area, which has no right split. */
    private static boolean clipEars(Coordinate[] outline, Mesh.Builder mesh) {
        List<Tri> ears;
        try {
            ears = new PolygonTriangulator(PLANE.createPolygon(outline)).getTriangles();
        } catch (IllegalStateException | IllegalArgumentException | IndexOutOfBoundsException e) {
            return false;
        }
        for (Tri ear : ears) {
            boolean clockwise = Orientation.index(ear.getCoordinate(0), ear.getCoordinate(1), ear.getCoordinate(2))
                    == Orientation.CLOCKWISE;
            mesh.triangle(vertexOf(ear, 0), vertexOf(ear, clockwise ? 2 : 1), vertexOf(ear, clockwise ? 1 : 2));
        }
        // A face of n corners always counts as n - 2 triangles, as it does in the program that made it.
        int first = (int) outline[0].getZ();
        for (int i = ears.size(); i < outline.length - 3; i++) {
            mesh.triangle(first, first, first);
        }
        return true;
    }

    private static int vertexOf(Tri ear, int corner) {
        return (int) ear.getCoordinate(corner).getZ();
    }
}
