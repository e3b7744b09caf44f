package dev.footwork.workbench.model;

import dev.footwork.motor.settings.Preset;
import java.nio.file.Path;
import java.util.Optional;

/**
 * One side's preset, and where it came from.
 *
 * @param original the preset as it was when it was put in this slot
 * @param file empty for one that has none yet
 * @param prefab the address of the Unity prefab that it was read from or written to
 */
public record Slot(Preset preset, Preset original, Optional<Path> file, Optional<String> prefab) {
    public static Slot of(Preset preset) {
        return new Slot(preset, preset, Optional.empty(), Optional.empty());
    }

    public Slot linkedTo(String address) {
        return new Slot(preset, original, file, Optional.of(address));
    }

    Slot with(Preset changed) {
        return new Slot(changed, original, file, prefab);
    }
}
