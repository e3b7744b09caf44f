package dev.footwork.workbench.model;

import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Settings;
import java.nio.file.Path;
import java.util.Optional;

/**
 * One side's preset, and where it came from.
 *
 * @param original the preset as it was when it was put in this slot
 * @param file empty for one that has none yet
 */
public record Slot(Preset preset, Preset original, Optional<Path> file) {
    public static Slot of(Preset preset) {
        return new Slot(preset, preset, Optional.empty());
    }

    Slot with(Settings settings) {
        return new Slot(preset.with(settings), original, file);
    }
}
