package dev.footwork.files.mesh;

import com.fasterxml.jackson.databind.JsonNode;
import dev.footwork.files.text.BadInputException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Which of glTF's extensions are read, and which stop a load. */
final class GltfExtensions {
    static final String DRACO = "KHR_draco_mesh_compression";
    static final String MESHOPT = "KHR_meshopt_compression";
    static final String OLDER_MESHOPT = "EXT_meshopt_compression";
    static final String INSTANCING = "EXT_mesh_gpu_instancing";
    static final List<String> READ = List.of(DRACO, MESHOPT, OLDER_MESHOPT, INSTANCING);

    /** Extensions that stand beside a mesh's data, and change only how it looks or what is known of it. */
    private static final Pattern HARMLESS = Pattern.compile(
            "(?i).*(material|texture|light|animation|xmp|image|metadata|feature|outline|visibility|splat).*");

    private GltfExtensions() {}

    /**
     * A required extension that is unknown can change the triangles only if it is attached to their data. Any other is
     * about something else, such as lights, sounds, physics or what is hidden.
     */
    static void check(Path file, JsonNode root) throws BadInputException {
        Set<String> onGeometry = new HashSet<>();
        List.of("buffers", "bufferViews", "accessors").forEach(list -> collect(root.path(list), onGeometry));
        root.path("meshes").forEach(mesh -> collect(mesh.path("primitives"), onGeometry));
        for (JsonNode required : root.path("extensionsRequired")) {
            String name = required.asText();
            if (onGeometry.contains(name)
                    && !READ.contains(name)
                    && !HARMLESS.matcher(name).matches()) {
                throw new BadInputException(
                        "%s needs the extension %s, which Footwork cannot read. Export it again without that."
                                .formatted(file, name));
            }
        }
    }

    private static void collect(JsonNode items, Set<String> names) {
        items.forEach(item -> item.path("extensions").fieldNames().forEachRemaining(names::add));
    }
}
