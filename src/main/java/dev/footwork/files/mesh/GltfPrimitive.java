package dev.footwork.files.mesh;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.Optionals;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Mesh;
import java.util.Objects;

/** One list, strip or fan of triangles in a glTF mesh. */
record GltfPrimitive(GltfDocument document, MeshPrimitive primitive) {
    private static final String POSITION = "POSITION";

    static boolean hasFaces(MeshPrimitive primitive) {
        return modeOf(primitive) >= GltfConstants.GL_TRIANGLES
                && primitive.getAttributes().containsKey(POSITION);
    }

    int triangleCount(GltfData data) throws BadInputException {
        int corners =
                data.accessor(Optionals.of(primitive.getIndices(), positions())).count();
        return modeOf(primitive) == GltfConstants.GL_TRIANGLES ? corners / 3 : Math.max(0, corners - 2);
    }

    void addTo(Mesh.Builder mesh, GltfData data) throws BadInputException {
        GltfAccessor points = data.accessor(positions());
        GltfAccessor indices = primitive.getIndices() == null ? null : data.accessor(primitive.getIndices());

        int triangles = triangleCount(data);
        // Many primitives may each use a few of one long list of points, which must not be copied for each.
        boolean sharesPoints = points.count() <= 3L * triangles;
        int first = mesh.vertexCount();
        for (int point = 0; sharesPoints && point < points.count(); point++) {
            addPoint(mesh, points, point);
        }
        int[] vertices = new int[3];
        for (int triangle = 0; triangle < triangles; triangle++) {
            for (int corner = 0; corner < 3; corner++) {
                int slot = slotOf(triangle, corner);
                double point = indices == null ? slot : indices.get(slot, 0);
                if (point < 0 || point >= points.count()) {
                    throw document.damaged(
                            "a triangle uses vertex %d of a mesh that has %d".formatted((long) point, points.count()));
                }
                vertices[corner] = sharesPoints ? first + (int) point : addPoint(mesh, points, (int) point);
            }
            mesh.triangle(vertices[0], vertices[1], vertices[2]);
        }
    }

    /** Where in the list of corners a triangle's corner is. Every other triangle of a strip is wound backward. */
    private int slotOf(int triangle, int corner) {
        return switch (modeOf(primitive)) {
            case GltfConstants.GL_TRIANGLE_STRIP -> triangle + (triangle % 2 == 0 || corner == 0 ? corner : 3 - corner);
            case GltfConstants.GL_TRIANGLE_FAN -> corner == 0 ? 0 : triangle + corner;
            default -> 3 * triangle + corner;
        };
    }

    private static int addPoint(Mesh.Builder mesh, GltfAccessor points, int point) {
        return mesh.vertex(points.get(point, 0), points.get(point, 1), points.get(point, 2));
    }

    private int positions() {
        return Objects.requireNonNull(primitive.getAttributes().get(POSITION));
    }

    private static int modeOf(MeshPrimitive primitive) {
        return Optionals.of(primitive.getMode(), primitive.defaultMode());
    }
}
