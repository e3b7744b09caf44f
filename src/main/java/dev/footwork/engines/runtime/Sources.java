package dev.footwork.engines.runtime;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads a runtime's hand-written files, which ship in the jar. */
final class Sources {
    private static final String FOLDER = "dev/footwork/engines/runtimes";

    private Sources() {}

    /** The text of every file under one engine's folder, by its path from there. */
    static SortedMap<String, String> of(String engine) {
        try {
            Path classes = Path.of(Sources.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            if (Files.isDirectory(classes)) {
                return read(classes.resolve(FOLDER).resolve(engine));
            }
            try (FileSystem jar = FileSystems.newFileSystem(classes)) {
                return read(jar.getPath(FOLDER, engine));
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("The runtime for " + engine + " is damaged", e);
        }
    }

    private static SortedMap<String, String> read(Path top) throws IOException {
        SortedMap<String, String> texts = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(top)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                texts.put(top.relativize(file).toString().replace('\\', '/'), Files.readString(file));
            }
        }
        return texts;
    }
}
