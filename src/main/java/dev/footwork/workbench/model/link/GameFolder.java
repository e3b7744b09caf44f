package dev.footwork.workbench.model.link;

import dev.footwork.engines.Export;
import dev.footwork.files.PresetFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.motor.settings.Preset;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A folder that an export wrote. The game reads its preset from there, and records into it. */
final class GameFolder {
    private final Path path;

    /** The newest preset that is not in the file yet. */
    private final AtomicReference<@Nullable Preset> unwritten = new AtomicReference<>();

    /** What the file held when it was last read or written. */
    private volatile Preset held;

    private GameFolder(Path path, Preset held) {
        this.path = path;
        this.held = held;
    }

    static GameFolder open(Path folder) throws BadInputException {
        Path file = folder.resolve(Export.PRESET);
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(("%s has no %s. Choose the very folder that an export to Unity or Godot wrote,"
                            + " or make one with File > Export to an engine.")
                    .formatted(folder, Export.PRESET));
        }
        return new GameFolder(folder.toAbsolutePath().normalize(), PresetFile.read(file));
    }

    Path path() {
        return path;
    }

    Path traceFile() {
        return path.resolve("recordings~").resolve("play.csv");
    }

    Preset held() {
        return held;
    }

    /** Whether that is this folder, by whatever path it is reached. */
    boolean isAt(Path folder) {
        try {
            return Files.isSameFile(path, folder);
        } catch (IOException e) {
            return false;
        }
    }

    boolean isPresetFile(Path file) {
        return file.endsWith(Export.PRESET) && isAt(file.toAbsolutePath().resolveSibling(""));
    }

    /** Takes the place of any preset that is still waiting. It never waits for the disk. */
    void offer(Preset preset) {
        unwritten.set(preset);
    }

    /** Writes the newest offer. One that fails goes on waiting. Whichever thread comes last leaves the newest. */
    synchronized void flush() throws BadInputException {
        Preset newest = unwritten.get();
        if (newest == null) {
            return;
        }
        Path file = path.resolve(Export.PRESET);
        Optional<Preset> found = readIfSound(file);
        Preset old = found.orElse(held);
        Preset aimed = newest.aimedAt(old.target()).withSchema(old.schema());
        if (!found.equals(Optional.of(aimed))) {
            TextFiles.write(file, PresetFile.toJson(aimed));
        }
        held = aimed;
        unwritten.compareAndSet(newest, null);
    }

    private static Optional<Preset> readIfSound(Path file) {
        try {
            return Optional.of(PresetFile.read(file));
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }
}
