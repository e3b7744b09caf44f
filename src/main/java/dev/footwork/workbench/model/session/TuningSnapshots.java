package dev.footwork.workbench.model.session;

import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.model.History;
import dev.footwork.workbench.model.measure.Measurements;
import dev.footwork.workbench.model.measure.Pins;
import dev.footwork.workbench.model.measure.Probes;
import dev.footwork.workbench.model.play.BlockEdits;
import dev.footwork.workbench.model.play.Levels;
import dev.footwork.workbench.model.presets.PresetEditor;
import dev.footwork.workbench.model.presets.Slot;
import dev.footwork.workbench.model.shelf.Shelf;
import dev.footwork.workspace.Session;
import dev.footwork.workspace.Workspace;

/** Captures and restores what is being tuned: presets, shelf, level, probes, pins and press window. */
public final class TuningSnapshots {
    private final PresetEditor presets;
    private final Shelf shelf;
    private final Levels levels;
    private final Probes probes;
    private final Pins pins;
    private final Measurements measurements;
    private final History history;

    public TuningSnapshots(
            PresetEditor presets, Shelf shelf, Levels levels, Probes probes, Pins pins, Measurements measurements) {
        this.presets = presets;
        this.shelf = shelf;
        this.levels = levels;
        this.probes = probes;
        this.pins = pins;
        this.measurements = measurements;
        history = presets.history();
    }

    Workspace captureWith(PlaybackSnapshots.Playback playback) {
        return new Workspace(
                presets.slotsProperty().get().map(Slot::preset),
                shelf.variations(),
                levels.source(),
                levels.movedSpawn(),
                levels.blocks().unsaved(),
                playback.takes(),
                playback.take(),
                playback.view(),
                playback.cursor(),
                playback.charts(),
                probes.all(),
                pins.capture(),
                measurements.window());
    }

    /** The workspace's level must be open already. One undo takes all of this back. */
    void restore(Workspace workspace) {
        history.asOneStep(() -> {
            presets.loadBoth(workspace.presets());
            restoreShelf(workspace);
            probes.setAll(workspace.probes());
            pins.restore(workspace.pins());
            levels.placeSpawn(workspace.spawn());
            levels.blocks().restore(workspace.blocks());
            measurements.setWindow(workspace.window());
        });
    }

    /** The variations that are on the shelf already stay there. */
    void restoreShelf(Workspace workspace) {
        shelf.addAll(workspace.shelf());
    }

    Sides<Session.Origin> captureOrigins() {
        return Sides.of(side -> new Session.Origin(
                presets.original(side),
                presets.slot(side).file(),
                presets.slot(side).prefab()));
    }

    /** Puts back a session's presets together with the files that they came from. */
    void restorePresets(Session session) {
        presets.restore(Sides.of(side -> {
            Session.Origin origin = session.origins().get(side);
            return new Slot(session.workspace().presets().get(side), origin.original(), origin.file(), origin.prefab());
        }));
    }

    /** A window is opened on its last level, so this loads only if that has failed, to find out why. */
    void loadLevelOf(Workspace workspace) throws BadInputException {
        if (!levels.source().equals(workspace.level())) {
            levels.adopt(workspace.level().load(Progress.UNWATCHED));
        }
    }

    BlockEdits blocks() {
        return levels.blocks();
    }

    void forgetHistory() {
        history.forget();
    }

    boolean hasPinsOf(Workspace workspace) {
        return pins.capture().containsAll(workspace.pins());
    }
}
