package dev.footwork.files.mesh;

import de.javagl.jgltf.impl.v2.Node;
import dev.footwork.files.text.BadInputException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * The copies that a glTF node makes of its mesh by GPU instancing. A node without that has one, where the node is.
 *
 * @param attributes the accessors that place the copies
 */
record GltfCopies(Map<String, Integer> attributes) {
    private static final String TRANSLATION = "TRANSLATION";
    private static final String ROTATION = "ROTATION";
    private static final String SCALE = "SCALE";
    private static final GltfCopies ONE = new GltfCopies(Map.of());

    static GltfCopies of(Node node) {
        return GltfDocument.extension(node, GltfExtensions.INSTANCING, GltfCopies.class)
                .filter(copies -> copies.attributes() != null)
                .orElse(ONE);
    }

    List<Integer> accessors() {
        return Stream.of(TRANSLATION, ROTATION, SCALE)
                .filter(attributes::containsKey)
                .map(attributes::get)
                .toList();
    }

    int count(GltfData data) throws BadInputException {
        return accessors().isEmpty() ? 1 : data.accessor(accessors().get(0)).count();
    }

    /** Moves a node's placement to that of one of its copies. */
    Matrix4d place(int copy, Matrix4d placement, GltfData data) throws BadInputException {
        Integer translation = attributes.get(TRANSLATION);
        Integer rotation = attributes.get(ROTATION);
        Integer scale = attributes.get(SCALE);
        if (translation != null) {
            placement.translate(vector(data.accessor(translation), copy));
        }
        if (rotation != null) {
            Vector3d axis = vector(data.accessor(rotation), copy);
            double w = data.accessor(rotation).get(copy, 3);
            placement.rotate(new Quaterniond(axis.x, axis.y, axis.z, w).normalize());
        }
        return scale == null ? placement : placement.scale(vector(data.accessor(scale), copy));
    }

    private static Vector3d vector(GltfAccessor list, int element) {
        return new Vector3d(list.get(element, 0), list.get(element, 1), list.get(element, 2));
    }
}
