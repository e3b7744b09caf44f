package dev.footwork.workbench.model.presets;

import dev.footwork.motor.settings.Preset;
import java.nio.file.Path;
import java.util.Optional;

/**
 * One side's preset, and where it came from.
 *
 * @param original the preset as it was when it was put in this slot
 * @param file empty for one that has none yet
 * @param prefab the address of the Unity prefab that it was read from or written to
 * @param lineage stays the same through edits, swaps and saves, which tells two copies of one preset apart
 */
public record Slot(Preset preset, Preset original, Optional<Path> file, Optional<String> prefab, Object lineage) {
    public Slot(Preset preset, Preset original, Optional<Path> file, Optional<String> prefab) {
        this(preset, original, file, prefab, new Object());
    }

    public static Slot of(Preset preset) {
        return new Slot(preset, preset, Optional.empty(), Optional.empty());
    }

    public Slot linkedTo(String address) {
        return new Slot(preset, original, file, Optional.of(address), lineage);
    }

    /** Whether the preset belongs to a file or a prefab. */
    public boolean hasHome() {
        return file.isPresent() || prefab.isPresent();
    }

    Slot with(Preset changed) {
        return new Slot(changed, original, file, prefab, lineage);
    }

    /** The slot after a save. Its preset takes the name and the description of {@code saved}. */
    Slot savedAs(Preset saved, Path newFile) {
        return new Slot(preset.named(saved.name(), saved.description()), saved, Optional.of(newFile), prefab, lineage);
    }

    /** If the slot has no file, its unsaved edits are from now on counted against {@code held}. */
    Slot heldAs(Preset held) {
        return file.isPresent() ? this : new Slot(preset, held, file, prefab, lineage);
    }
}
