package dev.footwork.engines.runtime;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Builds the text of a Godot scene file. Resources may be added between nodes, although the file has them first. */
final class SceneText {
    /** Godot keeps places in single precision, so more decimals than this would say nothing at a level's size. */
    private static final double STEPS_PER_UNIT = 1e7;

    private final StringBuilder resources = new StringBuilder();
    private final StringBuilder nodes = new StringBuilder();
    private final Map<String, String> files = new LinkedHashMap<>();
    private int resourceCount;

    /** The last thing that was added, which takes properties. */
    static final class Section {
        private final StringBuilder text;

        private Section(StringBuilder text, String heading) {
            this.text = text.append("\n[").append(heading).append("]\n");
        }

        /** The value is in Godot's own notation. Text must go through {@link SceneText#quoted}. */
        Section set(String property, Object value) {
            text.append(property).append(" = ").append(value).append('\n');
            return this;
        }
    }

    /** Returns a value that refers to a file, by its path from the scene's own folder. */
    String file(String type, String path) {
        files.put(path, type);
        return "ExtResource(\"" + idOf(path) + "\")";
    }

    /** Adds a resource, and returns a value that refers to it. */
    String resource(String type, Consumer<Section> properties) {
        String id = type + "_" + ++resourceCount;
        properties.accept(new Section(resources, "sub_resource type=\"" + type + "\" id=\"" + id + "\""));
        return "SubResource(\"" + id + "\")";
    }

    /** The property of the root that is named here holds one of its nodes. */
    Section root(String name, String type, String nodeProperty) {
        return new Section(
                nodes,
                "node name=\"%s\" type=\"%s\" node_paths=PackedStringArray(\"%s\")"
                        .formatted(name, type, nodeProperty));
    }

    /** The path is from the root, and its parent must have been added. */
    Section node(String path, String type, String... groups) {
        String inGroups = Stream.of(groups).map(SceneText::quoted).collect(Collectors.joining(", ", " groups=[", "]"));
        return child(path, "type=\"" + type + "\"" + (groups.length == 0 ? "" : inGroups));
    }

    Section instance(String path, String sceneFile) {
        return child(path, "instance=" + file("PackedScene", sceneFile));
    }

    private Section child(String path, String rest) {
        int slash = path.lastIndexOf('/');
        String parent = slash < 0 ? "." : path.substring(0, slash);
        return new Section(
                nodes, "node name=\"%s\" parent=\"%s\" %s".formatted(path.substring(slash + 1), parent, rest));
    }

    String text() {
        StringBuilder text = new StringBuilder("[gd_scene format=3]\n");
        files.forEach((path, type) ->
                new Section(text, "ext_resource type=\"%s\" path=\"%s\" id=\"%s\"".formatted(type, path, idOf(path))));
        return text.append(resources).append(nodes).toString();
    }

    private static String idOf(String path) {
        return path.replaceAll("\\W", "_");
    }

    /** Any text as a string on one line. */
    static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replaceAll("[\\p{Cc}\\p{Cs}]", " ") + '"';
    }

    static String vector(Vector3dc vector) {
        return "Vector3(" + numbers(vector) + ")";
    }

    static String vectors(Stream<? extends Vector3dc> vectors) {
        return vectors.map(SceneText::numbers).collect(Collectors.joining(", ", "PackedVector3Array(", ")"));
    }

    /** Godot lists a basis row by row. */
    static String transform(Matrix4dc pose) {
        return Stream.concat(
                        IntStream.range(0, 3).mapToObj(row -> pose.getRow(row, new Vector3d())),
                        Stream.of(pose.getTranslation(new Vector3d())))
                .map(SceneText::numbers)
                .collect(Collectors.joining(", ", "Transform3D(", ")"));
    }

    private static String numbers(Vector3dc vector) {
        return number(vector.x()) + ", " + number(vector.y()) + ", " + number(vector.z());
    }

    private static String number(double value) {
        float single = (float) (Math.rint(value * STEPS_PER_UNIT) / STEPS_PER_UNIT);
        return single == (int) single
                ? Integer.toString((int) single)
                : Float.toString(single).replace('E', 'e');
    }
}
