package dev.footwork.files.mesh;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.impl.v2.GlTF;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The JSON of a .gltf or .glb file with all but its geometry cut away, so that no missing texture or odd material can
 * stop a load.
 *
 * @param binary a .glb's own buffer; empty if there is none
 */
record GltfDocument(Path file, GlTF gltf, ByteBuffer binary) {
    private static final int GLB_MAGIC = 0x46546C67;
    private static final int GLB_HEADER_BYTES = 12;
    private static final int CHUNK_HEADER_BYTES = 8;

    /** Extensions that change nothing that is read here, or that are read rightly. */
    private static final Pattern HARMLESS =
            Pattern.compile("(?i).*(material|texture|light|animation|xmp|image|mesh_quantization).*");

    private static final String INSTANCING = "EXT_mesh_gpu_instancing";

    /** An embedded buffer is one string, of any length. */
    private static final ObjectMapper MAPPER = new ObjectMapper(JsonFactory.builder()
                    .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .build())
                    .build())
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    static GltfDocument read(Path file) throws BadInputException {
        byte[] bytes = TextFiles.readBytes(file, Loading.MAX_MEGABYTES);
        ByteBuffer whole = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (bytes.length < Integer.BYTES || whole.getInt(0) != GLB_MAGIC) {
            return new GltfDocument(file, parse(file, bytes), ByteBuffer.allocate(0));
        }
        if (bytes.length < GLB_HEADER_BYTES || Integer.toUnsignedLong(whole.getInt(8)) > bytes.length) {
            throw damaged(file, "it is cut off");
        }
        if (whole.getInt(4) != 2) {
            throw tooOld(file);
        }
        ByteBuffer json = nextChunk(file, whole.position(GLB_HEADER_BYTES));
        ByteBuffer binary = whole.remaining() >= CHUNK_HEADER_BYTES ? nextChunk(file, whole) : ByteBuffer.allocate(0);
        return new GltfDocument(
                file,
                parse(file, Arrays.copyOfRange(bytes, json.arrayOffset(), json.arrayOffset() + json.limit())),
                binary);
    }

    BadInputException damaged(String fault) {
        return damaged(file, fault);
    }

    /** One of a list's items, by an index that the file gave. */
    <T> T item(@Nullable List<T> items, @Nullable Integer index, String kind) throws BadInputException {
        if (items == null || index == null || index < 0 || index >= items.size() || items.get(index) == null) {
            throw damaged("it refers to " + kind + " " + index + ", which it does not have");
        }
        return items.get(index);
    }

    private static BadInputException damaged(Path file, String fault) {
        return new BadInputException(file + " is damaged: " + fault + ". Export it again.");
    }

    private static BadInputException tooOld(Path file) {
        return new BadInputException(file + " is not glTF 2. Export it as glTF 2.0.");
    }

    private static ByteBuffer nextChunk(Path file, ByteBuffer whole) throws BadInputException {
        int start = whole.position() + CHUNK_HEADER_BYTES;
        int length = start <= whole.limit() ? whole.getInt() : -1;
        if (length < 0 || length > whole.limit() - start) {
            throw damaged(file, "it declares more data than it holds");
        }
        return whole.position(start + length).slice(start, length);
    }

    private static GlTF parse(Path file, byte[] json) throws BadInputException {
        try {
            JsonNode root = MAPPER.readTree(TextFiles.decode(json));
            if (root.isMissingNode()) {
                throw damaged(file, "it is empty");
            }
            if (!root.path("asset").path("version").asText().startsWith("2")) {
                throw tooOld(file);
            }
            checkExtensions(file, root);
            keepGeometry(root);
            return MAPPER.treeToValue(root, GlTF.class);
        } catch (JsonMappingException e) {
            String path = e.getPath().stream()
                    .map(step -> step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName())
                    .collect(Collectors.joining());
            throw damaged(file, path.replaceFirst("^\\.", "") + " has a value that glTF does not allow");
        } catch (JsonProcessingException e) {
            throw damaged(
                    file,
                    "its JSON is cut off or broken"
                            + (e.getLocation() == null
                                    ? ""
                                    : " at line " + e.getLocation().getLineNr()));
        }
    }

    /** The library would read compressed positions as zeros, and leave instances out, without a word. */
    private static void checkExtensions(Path file, JsonNode root) throws BadInputException {
        List<String> needed = new ArrayList<>();
        root.path("extensionsRequired").forEach(name -> needed.add(name.asText()));
        if (root.path("nodes").findValue(INSTANCING) != null) {
            needed.add(INSTANCING);
        }
        for (String name : needed) {
            if (name.contains("compression")) {
                throw new BadInputException(
                        ("%s is compressed with %s, which Footwork cannot read. Export it again without"
                                        + " compression; in Blender, clear Data > Compression.")
                                .formatted(file, name.contains("draco") ? "Draco" : name));
            }
            if (!HARMLESS.matcher(name).matches()) {
                throw new BadInputException(
                        "%s needs the extension %s, which Footwork cannot read. Export it again without that."
                                .formatted(file, name));
            }
        }
    }

    private static void keepGeometry(JsonNode root) {
        keep(root, "asset", "scene", "scenes", "nodes", "meshes", "accessors", "bufferViews", "buffers");
        keep(root.path("asset"), "version");
        root.path("nodes")
                .forEach(node -> keep(node, "name", "children", "mesh", "matrix", "translation", "rotation", "scale"));
        root.path("bufferViews").forEach(view -> keep(view, "buffer", "byteOffset", "byteLength", "byteStride"));
        root.path("accessors")
                .forEach(accessor -> keep(
                        accessor,
                        "bufferView",
                        "byteOffset",
                        "componentType",
                        "normalized",
                        "count",
                        "type",
                        "sparse"));
        for (JsonNode mesh : root.path("meshes")) {
            keep(mesh, "name", "primitives");
            for (JsonNode primitive : mesh.path("primitives")) {
                keep(primitive, "attributes", "indices", "mode");
                keep(primitive.path("attributes"), "POSITION");
            }
        }
    }

    /** Exporters write empty lists, which the standard forbids and which mean nothing. */
    private static void keep(JsonNode node, String... keys) {
        if (node instanceof ObjectNode object) {
            object.retain(keys)
                    .properties()
                    .removeIf(entry ->
                            entry.getValue().isArray() && entry.getValue().isEmpty());
        }
    }
}
