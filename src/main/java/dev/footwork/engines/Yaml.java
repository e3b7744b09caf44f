package dev.footwork.engines;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/**
 * A YAML value that knows where it stands in its file. One that is missing acts as an empty one.
 *
 * @param body the text that was parsed
 * @param offset where that text starts in the file
 */
record Yaml(@Nullable Node node, String body, int offset) {
    List<String> keys() {
        return entries().map(entry -> child(entry.getKeyNode()).text()).toList();
    }

    /** A key may be a path, such as {@code m_Center.y}. */
    Yaml get(String key) {
        int dot = key.indexOf('.');
        if (dot >= 0) {
            return get(key.substring(0, dot)).get(key.substring(dot + 1));
        }
        return child(entries()
                .filter(entry -> child(entry.getKeyNode()).text().equals(key))
                .map(NodeTuple::getValueNode)
                .findFirst()
                .orElse(null));
    }

    List<Yaml> items() {
        return node instanceof SequenceNode list
                ? list.getValue().stream().map(this::child).toList()
                : List.of();
    }

    boolean isPresent() {
        return node != null;
    }

    String text() {
        return node instanceof ScalarNode scalar ? scalar.getValue() : "";
    }

    /** Of the object that a reference leads to. */
    long fileId() {
        return UnityFile.idOf(get("fileID").text());
    }

    int start() {
        return place(Objects.requireNonNull(node).getStartMark());
    }

    int end() {
        return place(Objects.requireNonNull(node).getEndMark());
    }

    private int place(Optional<Mark> mark) {
        return offset + body.offsetByCodePoints(0, mark.orElseThrow().getIndex());
    }

    private Stream<NodeTuple> entries() {
        return node instanceof MappingNode mapping ? mapping.getValue().stream() : Stream.empty();
    }

    private Yaml child(@Nullable Node other) {
        return new Yaml(other, body, offset);
    }
}
