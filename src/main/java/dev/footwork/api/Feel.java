package dev.footwork.api;

import dev.footwork.files.PresetFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.motor.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;

/** The settings of a preset. It is immutable, and may be shared between threads. */
public final class Feel {
    final Settings settings;

    private Feel(Settings settings) {
        this.settings = settings;
    }

    /**
     * Reads a preset's file.
     *
     * @throws IOException with a message for a user, which names the place, the cause and the mend
     */
    public static Feel load(Path file) throws IOException {
        try {
            return new Feel(PresetFile.read(file).settings());
        } catch (BadInputException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /**
     * Reads a preset's text, such as one from a game's own resources.
     *
     * @throws IllegalArgumentException if it is no preset
     */
    public static Feel parse(String json) {
        try {
            return new Feel(PresetFile.parse("The preset", json, "").settings());
        } catch (BadInputException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }
}
