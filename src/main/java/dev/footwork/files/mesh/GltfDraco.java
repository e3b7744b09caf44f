package dev.footwork.files.mesh;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import dev.footwork.files.decode.DecoderProcess;
import dev.footwork.files.decode.Job;
import dev.footwork.files.decode.Scene;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Progress;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.joml.Matrix4d;

/**
 * Decodes a glTF file's Draco primitives. Assimp's Draco can be reached only through a glTF file, so one is made that
 * holds nothing else. The scene, the names and the checks on other files thus stay the same as for plain glTF.
 */
final class GltfDraco {
    /** What the extension says of a primitive. */
    record Packing(int bufferView, Map<String, Integer> attributes) {}

    private static final String FILE = """
            { "asset": { "version": "2.0" }, "extensionsUsed": ["KHR_draco_mesh_compression"],
              "scene": 0, "scenes": [{ "nodes": [%s] }], "nodes": [%s], "meshes": [%s], "accessors": [%s],
              "bufferViews": [%s],
              "buffers": [{ "byteLength": %d, "uri": "data:application/octet-stream;base64,%s" }] }""";

    private static final String MESH = """
            { "primitives": [{ "attributes": { "POSITION": %d }, "indices": %d, "extensions": {
              "KHR_draco_mesh_compression": { "bufferView": %d, "attributes": { "POSITION": %d } } } }] }""";

    /** Whatever their type in the real file, points are asked for as floats and indices as ints. */
    private static final String ACCESSORS = """
            { "type": "VEC3", "componentType": 5126, "count": %d },
            { "type": "SCALAR", "componentType": 5125, "count": %d }""";

    private final StringJoiner roots = new StringJoiner(",");
    private final StringJoiner nodes = new StringJoiner(",");
    private final StringJoiner meshes = new StringJoiner(",");
    private final StringJoiner accessors = new StringJoiner(",");
    private final StringJoiner views = new StringJoiner(",");
    private final ByteArrayOutputStream packed = new ByteArrayOutputStream();

    private GltfDraco() {}

    static Optional<Packing> packingOf(MeshPrimitive primitive) {
        return GltfDocument.extension(primitive, GltfExtensions.DRACO, Packing.class);
    }

    static Map<MeshPrimitive, Mesh> decode(List<GltfPrimitive> primitives, GltfData data, Progress progress)
            throws BadInputException {
        Map<MeshPrimitive, Mesh> decoded = new HashMap<>();
        if (primitives.isEmpty()) {
            return decoded;
        }
        GltfDraco made = new GltfDraco();
        for (int i = 0; i < primitives.size(); i++) {
            made.add(i, primitives.get(i), data);
        }
        GltfDocument document = primitives.get(0).document();
        Scene scene = new DecoderProcess(document.file(), "Draco").run(new Job.Import("gltf", made.bytes()), progress);
        for (Scene.Node node : scene.nodes()) {
            for (int index : node.meshes()) {
                GltfPrimitive primitive = primitives.get(Integer.parseInt(node.name()));
                Scene.Faces faces = scene.meshes().get(index);
                if (faces.triangleCount() == primitive.triangleCount(data)) {
                    decoded.put(primitive.primitive(), normalised(faces, primitive.declaredPoints()));
                }
            }
        }
        if (decoded.size() < primitives.size()) {
            throw document.damaged("its Draco data does not hold the triangles that it declares");
        }
        return decoded;
    }

    private void add(int index, GltfPrimitive primitive, GltfData data) throws BadInputException {
        Packing packing = packingOf(primitive.primitive()).orElseThrow();
        ByteBuffer view = data.view(packing.bufferView());
        int points = Objects.requireNonNull(packing.attributes().get(GltfPrimitive.POSITION));
        roots.add(Integer.toString(index));
        nodes.add(json("{ \"name\": \"%d\", \"mesh\": %d }", index, index));
        meshes.add(json(MESH, 2 * index, 2 * index + 1, index, points));
        accessors.add(json(ACCESSORS, primitive.declaredPoints().getCount(), 3L * primitive.triangleCount(data)));
        views.add(json("{ \"buffer\": 0, \"byteOffset\": %d, \"byteLength\": %d }", packed.size(), view.limit()));
        packed.write(view.array(), view.arrayOffset(), view.limit());
    }

    private byte[] bytes() {
        String base64 = Base64.getEncoder().encodeToString(packed.toByteArray());
        return json(FILE, roots, nodes, meshes, accessors, views, packed.size(), base64)
                .getBytes(StandardCharsets.UTF_8);
    }

    /** Some encoders tell Draco that whole numbers are normalised, and others tell only the accessor. */
    private static Mesh normalised(Scene.Faces faces, Accessor declared) {
        float[] points = faces.points();
        boolean isRaw = GltfData.unitOf(declared) != 1
                && IntStream.range(0, points.length).allMatch(i -> points[i] == Math.rint(points[i]))
                && IntStream.range(0, points.length).anyMatch(i -> Math.abs(points[i]) > 1);
        Mesh mesh = Polygons.meshOf(faces);
        return isRaw ? mesh.placed(new Matrix4d().scaling(GltfData.unitOf(declared))) : mesh;
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not among the dependencies.
    private static String json(String template, Object... values) {
        return String.format(Locale.ROOT, template, values);
    }
}
