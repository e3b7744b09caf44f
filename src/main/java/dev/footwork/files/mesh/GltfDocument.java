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
import de.javagl.jgltf.impl.v2.GlTFProperty;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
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

    /** An index that the file's data gave, which may be beyond an int's range or no whole number. */
    int vertex(double index, int count) throws BadInputException {
        if (index < 0 || index >= count || index != Math.rint(index)) {
            throw damaged(String.format(Locale.ROOT, "it uses vertex %.0f of a mesh that has %d", index, count));
        }
        return (int) index;
    }

    /** What one extension says of a node, a primitive, a view or a buffer. */
    static <T> Optional<T> extension(GlTFProperty owner, String name, Class<T> type) {
        Map<String, Object> all = owner.getExtensions();
        return Optional.ofNullable(all == null ? null : MAPPER.convertValue(all.get(name), type));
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
            GltfExtensions.check(file, root);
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

    /** A node with no name takes its mesh's. A name that is no text is dropped, and so cannot stop a load. */
    private static void name(JsonNode node, JsonNode meshes) {
        String own = node.path("name").asText("");
        if (node instanceof ObjectNode object) {
            JsonNode mesh = meshes.path(node.path("mesh").asInt(-1));
            object.put("name", own.isBlank() ? mesh.path("name").asText("") : own);
        }
    }

    private static void keepGeometry(JsonNode root) {
        keep(root, "asset", "scene", "scenes", "nodes", "meshes", "accessors", "bufferViews", "buffers");
        keep(root.path("asset"), "version");
        root.path("nodes").forEach(node -> name(node, root.path("meshes")));
        root.path("nodes")
                .forEach(node ->
                        keep(node, "name", "children", "mesh", "skin", "matrix", "translation", "rotation", "scale"));
        root.path("buffers").forEach(buffer -> keep(buffer, "uri", "byteLength"));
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
            keep(mesh, "primitives");
            for (JsonNode primitive : mesh.path("primitives")) {
                keep(primitive, "attributes", "indices", "mode");
                keep(primitive.path("attributes"), "POSITION");
            }
        }
    }

    /**
     * The extensions that are read stay too. Exporters write empty lists, which the standard forbids and which mean
     * nothing.
     */
    private static void keep(JsonNode node, String... keys) {
        if (node instanceof ObjectNode object) {
            JsonNode extensions = object.path("extensions");
            object.retain(keys)
                    .properties()
                    .removeIf(entry ->
                            entry.getValue().isArray() && entry.getValue().isEmpty());
            if (extensions instanceof ObjectNode named
                    && !named.retain(GltfExtensions.READ).isEmpty()) {
                object.set("extensions", named);
            }
        }
    }
}
