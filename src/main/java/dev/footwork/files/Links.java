package dev.footwork.files;

import dev.footwork.files.mesh.Loading;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Json;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** How one file names another: by a built-in name, or by a path from its own folder. */
public final class Links {
    private Links() {}

    /** One of the built-in names, or else a path that no longer depends on where {@code from} is. */
    public static String nameOrPath(Json value, Path from, List<String> builtIn) throws BadInputException {
        String name = value.text().strip().toLowerCase(Locale.ROOT);
        if (builtIn.contains(name)) {
            return name;
        }
        Path file = Loading.sibling(from.toAbsolutePath(), value.text(), value::complaint)
                .normalize();
        // After a # may stand which part of the file is meant.
        if (!Files.isRegularFile(file) && !new File(file.toString().replaceFirst("#[^#]*$", "")).isFile()) {
            throw value.complaint("%s is \"%s\", which is neither a file from this folder nor one of: %s."
                    .formatted(value.place().subject(), value.text(), String.join(", ", builtIn)));
        }
        return file.toString();
    }

    /** The reverse of {@link #nameOrPath}. */
    public static String spell(String nameOrPath, Path from, List<String> builtIn) {
        if (builtIn.contains(nameOrPath)) {
            return nameOrPath;
        }
        String path = relative(Path.of(nameOrPath), from);
        return builtIn.contains(path.toLowerCase(Locale.ROOT)) ? "./" + path : path;
    }

    /** With forward slashes, which every system reads. No relative path leads to another Windows drive. */
    static String relative(Path file, Path from) {
        Path folder = from.toAbsolutePath().normalize().resolve("..").normalize();
        Path target = file.toAbsolutePath().normalize();
        Path path = Objects.equals(folder.getRoot(), target.getRoot()) ? folder.relativize(target) : target;
        return path.toString().replace(File.separatorChar, '/');
    }
}
