package dev.footwork.files.mesh;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.Optionals;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Mesh;
import java.util.List;
import java.util.Objects;

/** One list, strip or fan of triangles in a glTF mesh. */
record GltfPrimitive(GltfDocument document, MeshPrimitive primitive) {
    static final String POSITION = "POSITION";

    static boolean hasFaces(MeshPrimitive primitive) {
        return modeOf(primitive) >= GltfConstants.GL_TRIANGLES
                && primitive.getAttributes().containsKey(POSITION);
    }

    /** A file may hold plain points beside those in Draco, and they are then used. */
    boolean needsDraco() throws BadInputException {
        return declaredPoints().getBufferView() == null
                && GltfDraco.packingOf(primitive).isPresent();
    }

    Accessor declaredPoints() throws BadInputException {
        return declared(positions());
    }

    List<Integer> accessors() {
        return primitive.getIndices() == null ? List.of(positions()) : List.of(positions(), primitive.getIndices());
    }

    int triangleCount(GltfData data) throws BadInputException {
        int list = Optionals.of(primitive.getIndices(), positions());
        int corners =
                needsDraco() ? declared(list).getCount() : data.accessor(list).count();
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
                int point = document.vertex(indices == null ? slot : indices.get(slot, 0), points.count());
                vertices[corner] = sharesPoints ? first + point : addPoint(mesh, points, point);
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

    private Accessor declared(int accessor) throws BadInputException {
        return document.item(document.gltf().getAccessors(), accessor, "accessor");
    }

    private int positions() {
        return Objects.requireNonNull(primitive.getAttributes().get(POSITION));
    }

    private static int modeOf(MeshPrimitive primitive) {
        return Optionals.of(primitive.getMode(), primitive.defaultMode());
    }
}
