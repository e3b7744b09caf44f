package dev.footwork.engines;

import dev.footwork.files.text.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a prefab by its guid, in the .meta files of the project that a file is in, or else in that file's own folder.
 */
final class UnityProject {
    private static final Pattern SOURCE = Pattern.compile("m_SourcePrefab: \\{[^}]*guid: (\\w+)");
    private static final Pattern GUID = Pattern.compile("(?m)^guid: (\\w+)");
    private static final String META = ".meta";

    private final Path folder;
    private @Nullable Map<String, Path> prefabs;

    UnityProject(Path file) {
        folder = file.toAbsolutePath().resolve("..").normalize();
    }

    /** Empty if the instance is of a model, or of something that is not there. */
    Optional<Path> sourceOf(UnityFile file, UnityFile.Document instance) {
        if (prefabs == null) {
            prefabs = index();
        }
        Matcher source = SOURCE.matcher(file.text).region(instance.start(), instance.end());
        return source.find() ? Optional.ofNullable(prefabs.get(source.group(1))) : Optional.empty();
    }

    private Map<String, Path> index() {
        Optional<Path> assets = Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .filter(above -> above.endsWith("Assets"))
                .findFirst();
        Map<String, Path> found = new HashMap<>();
        try (Stream<Path> files = Files.walk(assets.orElse(folder), assets.isPresent() ? Integer.MAX_VALUE : 1)) {
            for (Path meta : files.filter(
                            file -> TextFiles.hasEnding(file, ".prefab" + META) && Files.isRegularFile(file))
                    .sorted()
                    .toList()) {
                Matcher guid = GUID.matcher(Files.readString(meta, StandardCharsets.ISO_8859_1));
                Path prefab =
                        Path.of(meta.toString().substring(0, meta.toString().length() - META.length()));
                if (guid.find() && Files.isRegularFile(prefab)) {
                    found.putIfAbsent(guid.group(1), prefab);
                }
            }
        } catch (IOException | UncheckedIOException e) {
            // A source that is not found is named in the character's notes.
        }
        return found;
    }
}
