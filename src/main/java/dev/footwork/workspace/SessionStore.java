package dev.footwork.workspace;

import dev.footwork.files.BadInputException;
import dev.footwork.files.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * The file that one window keeps its session in. A lock, which dies with its process, gives a second window its own.
 */
public final class SessionStore implements AutoCloseable {
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT);

    private final Path file;
    private final FileChannel lock;

    private SessionStore(Path file, FileChannel lock) {
        this.file = file;
        this.lock = lock;
    }

    /** FOOTWORK_HOME, or else where this system keeps a user's settings. */
    public static Path usualFolder() {
        Map<String, String> environment = System.getenv();
        String home = System.getProperty("user.home");
        String system = System.getProperty("os.name", "");
        if (environment.containsKey("FOOTWORK_HOME")) {
            return Path.of(environment.get("FOOTWORK_HOME")).toAbsolutePath();
        }
        if (system.startsWith("Windows")) {
            return Path.of(environment.getOrDefault("APPDATA", home), "Footwork");
        }
        return system.startsWith("Mac")
                ? Path.of(home, "Library", "Application Support", "Footwork")
                : Path.of(
                        environment.getOrDefault(
                                "XDG_CONFIG_HOME", Path.of(home, ".config").toString()),
                        "footwork");
    }

    public static SessionStore claim(Path folder) throws BadInputException {
        TextFiles.makeFolder(folder);
        try {
            for (int number = 1; ; number++) {
                FileChannel lock = FileChannel.open(
                        folder.resolve("window-" + number + ".lock"),
                        StandardOpenOption.CREATE,
                        StandardOpenOption.WRITE);
                if (lock.tryLock() != null) {
                    return new SessionStore(folder.resolve("window-" + number + ".json"), lock);
                }
                lock.close();
            }
        } catch (IOException e) {
            throw new BadInputException(
                    "Cannot write in " + folder + ". Set FOOTWORK_HOME to a folder of your own.", e);
        }
    }

    /** A file that cannot be read is moved aside, so that the next save does not replace it. */
    public Optional<Session> read() throws BadInputException {
        try {
            return Files.exists(file) ? Optional.of(SessionFile.read(file)) : Optional.empty();
        } catch (BadInputException e) {
            Path aside = dated("unreadable");
            throw new BadInputException(
                    "The last session could not be restored. " + e.getMessage()
                            + (file.toFile().renameTo(aside.toFile()) ? " It was moved to " + aside + "." : ""),
                    e);
        }
    }

    public synchronized void write(Session session) throws BadInputException {
        if (lock.isOpen()) {
            SessionFile.write(file, session);
        }
    }

    /** Keeps a workspace that is about to be replaced as a file of its own, and returns that. */
    public Path setAside(Workspace workspace) throws BadInputException {
        Path aside = dated("recovered");
        WorkspaceFile.write(aside, workspace);
        return aside;
    }

    /** No save that is still on its way is made after this. */
    @Override
    public synchronized void close() {
        try {
            lock.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Path dated(String name) {
        return file.resolveSibling(
                name + "-" + LocalDateTime.now(ZoneId.systemDefault()).format(STAMP) + ".json");
    }
}
