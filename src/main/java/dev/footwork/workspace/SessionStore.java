package dev.footwork.workspace;

import dev.footwork.files.NamedTake;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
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
import java.util.stream.IntStream;

/**
 * The file in which one window keeps its session. The window locks it, so that a second window picks another file. The
 * lock is released when the process ends, even by a crash.
 */
public final class SessionStore implements AutoCloseable {
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT);

    private final Path folder;
    private final Path file;
    private final Path playFile;
    private final PlayJournal journal;
    private final FileChannel lock;

    private SessionStore(Path folder, int number, FileChannel lock) {
        this.folder = folder;
        file = sessionFile(folder, number);
        playFile = folder.resolve("window-" + number + ".play");
        journal = new PlayJournal(playFile);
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
                FileChannel lock =
                        FileChannel.open(lockFile(folder, number), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                if (lock.tryLock() != null) {
                    return new SessionStore(folder, number, lock);
                }
                lock.close();
            }
        } catch (IOException e) {
            throw new BadInputException(
                    "Cannot write in " + folder + ". Set FOOTWORK_HOME to a folder of your own.", e);
        }
    }

    /** The session, if there is one and it is sound. Nothing is moved or reported: {@link #read} does that. */
    public Optional<Session> peek() {
        try {
            return Files.exists(file) ? Optional.of(SessionFile.read(file)) : Optional.empty();
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    /** A file that cannot be read is moved aside, so that the next save does not replace it. */
    public Optional<Session> read() throws BadInputException {
        try {
            return Files.exists(file) ? Optional.of(SessionFile.read(file)) : Optional.empty();
        } catch (BadInputException e) {
            throw movedAside(file, "The last session", e);
        }
    }

    /** The live play that a crash cut off, if there was any. */
    public Optional<NamedTake> readPlay() throws BadInputException {
        try {
            return journal.read();
        } catch (BadInputException e) {
            throw movedAside(playFile, "Your last play", e);
        }
    }

    public synchronized void write(Session session) throws BadInputException {
        if (lock.isOpen()) {
            SessionFile.write(file, session);
        }
    }

    public synchronized void writePlay(PlayJournal.Entry entry) throws BadInputException {
        if (lock.isOpen()) {
            journal.write(entry);
        }
    }

    public synchronized void forgetPlay() throws BadInputException {
        if (lock.isOpen()) {
            journal.delete();
        }
    }

    /** Whether a window that is no longer open has left unsaved edits in a session of its own. */
    public boolean othersWithEdits() {
        return IntStream.iterate(1, number -> Files.exists(lockFile(folder, number)), number -> number + 1)
                .filter(number -> !sessionFile(folder, number).equals(file))
                .anyMatch(this::isClosedWithEdits);
    }

    /** Saves a workspace that is about to be replaced to a file of its own, and returns that file. */
    public Path setAside(Workspace workspace) throws BadInputException {
        Path aside = dated("recovered", ".json");
        WorkspaceFile.write(aside, workspace);
        return aside;
    }

    /** Once the store is closed, any save that is still pending is dropped. */
    @Override
    public synchronized void close() {
        try {
            lock.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean isClosedWithEdits(int number) {
        try (FileChannel other = FileChannel.open(lockFile(folder, number), StandardOpenOption.WRITE)) {
            return other.tryLock() != null
                    && SessionFile.read(sessionFile(folder, number)).hasUnsavedEdits();
        } catch (IOException | BadInputException e) {
            // The window that later opens that session will report what is wrong with it.
            return false;
        }
    }

    private static Path lockFile(Path folder, int number) {
        return folder.resolve("window-" + number + ".lock");
    }

    private static Path sessionFile(Path folder, int number) {
        return folder.resolve("window-" + number + ".json");
    }

    private BadInputException movedAside(Path unreadable, String what, BadInputException cause) {
        Path aside = dated("unreadable", unreadable.equals(file) ? ".json" : ".play");
        return new BadInputException(
                what + " could not be restored. " + cause.getMessage()
                        + (unreadable.toFile().renameTo(aside.toFile()) ? " It was moved to " + aside + "." : ""),
                cause);
    }

    /** A second file within one second gets a number too. */
    private Path dated(String name, String ending) {
        String stem = name + "-" + LocalDateTime.now(ZoneId.systemDefault()).format(STAMP);
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> file.resolveSibling(stem + (number == 1 ? "" : "-" + number) + ending))
                .filter(path -> !Files.isRegularFile(path))
                .findFirst()
                .orElseThrow();
    }
}
