package dev.footwork.workbench.viewport.shapes;

import dev.footwork.camera.CameraPose;
import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Vectors;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Lines in 3D, which JavaFX lacks: ribbons that face the camera, and keep their width in the picture. */
public final class Lines {
    public final MeshView node;

    private final TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);

    /** As a share of the picture's height. */
    private final double width;

    private final Layer layer;

    public Lines(Color colour, double width) {
        this(colour, width, Layer.TOP);
    }

    public Lines(Color colour, double width, Layer layer) {
        this.width = width * layer.breadth();
        this.layer = layer;
        mesh.getTexCoords().setAll(0, 0);
        mesh.getNormals().setAll(0, 1, 0);
        node = new MeshView(mesh);
        node.setCullFace(CullFace.NONE);
        node.setMaterial(Materials.glowing(colour));
    }

    /** Replaces what is drawn with these paths. */
    public void draw(List<List<Vector3d>> paths, CameraPose camera) {
        int points = paths.stream().mapToInt(List::size).sum();
        FloatBuffer edges = FloatBuffer.allocate(6 * points);
        IntStream.Builder faces = IntStream.builder();
        double halfWidthPerMetre = width * Angles.tan(camera.fieldOfView() / 2);
        for (List<Vector3d> path : paths) {
            for (int i = 0; i < path.size(); i++) {
                int vertex = edges.position() / 3;
                if (i > 0) {
                    IntStream.of(-2, -1, 0, -1, 1, 0)
                            .forEach(offset -> faces.add(vertex + offset).add(0).add(0));
                }
                Vector3d view = path.get(i).sub(camera.eye(), new Vector3d());
                Vector3d along =
                        path.get(Math.min(i + 1, path.size() - 1)).sub(path.get(Math.max(i - 1, 0)), new Vector3d());
                Vectors.resize(view, Math.max(0, view.length() - layer.lead()));
                Vector3d half = Vectors.resize(along.cross(view), halfWidthPerMetre * view.length());
                Vector3d middle = view.add(camera.eye());
                put(edges, middle.add(half, new Vector3d()));
                put(edges, middle.sub(half));
            }
        }
        int[] corners = faces.build().toArray();
        mesh.getPoints().setAll(edges.array());
        mesh.getFaces().setAll(corners);
        node.setVisible(corners.length > 0);
    }

    /** A closed ring in the plane of two radii. */
    public static List<Vector3d> ring(Vector3dc centre, Vector3dc first, Vector3dc second) {
        int segments = 32;
        return IntStream.rangeClosed(0, segments)
                .mapToObj(i -> around(centre, first, second, 360.0 * i / segments))
                .toList();
    }

    public static Vector3d around(Vector3dc centre, Vector3dc first, Vector3dc second, double degrees) {
        return new Vector3d(centre).fma(Angles.cos(degrees), first).fma(Angles.sin(degrees), second);
    }

    private static void put(FloatBuffer buffer, Vector3d point) {
        buffer.put((float) point.x).put((float) point.y).put((float) point.z);
    }
}
