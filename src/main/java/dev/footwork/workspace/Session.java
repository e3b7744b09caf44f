package dev.footwork.workspace;

import dev.footwork.files.LevelSource;
import dev.footwork.level.Block;
import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Sides;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The window as it was left, unsaved edits included.
 *
 * @param takeIsRecording whether the take on show was never named or saved, and may be dropped like any recording
 * @param links the game's folder that each side is linked to
 * @param blocks the blocks of each level in which they have changed since it was saved
 */
public record Session(
        Workspace workspace,
        boolean takeIsRecording,
        Sides<Origin> origins,
        List<Visit> visits,
        Habits habits,
        Sides<Optional<Path>> links,
        Map<LevelSource, List<Block>> blocks) {
    /**
     * Where a side's preset came from.
     *
     * @param original the preset before its edits
     * @param file its own, if it has one
     * @param prefab the address of the Unity prefab that it was read from or written to
     */
    public record Origin(Preset original, Optional<Path> file, Optional<String> prefab) {}

    public boolean hasUnsavedEdits() {
        return !origins.map(Origin::original).equals(workspace.presets());
    }
}
