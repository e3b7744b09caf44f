package dev.footwork.workbench.model.session;

import dev.footwork.workbench.model.play.Levels;
import dev.footwork.workspace.Workspace;

/** Captures what the window shows as a workspace, and opens a workspace in the window. */
public final class Snapshots {
    private final TuningSnapshots tuning;
    private final PlaybackSnapshots playback;
    private final Levels levels;

    public Snapshots(TuningSnapshots tuning, PlaybackSnapshots playback, Levels levels) {
        this.tuning = tuning;
        this.playback = playback;
        this.levels = levels;
    }

    /** Pauses live play first. */
    public Workspace capture() {
        return tuning.captureWith(playback.captureAll());
    }

    /** If the workspace's level does not load, nothing changes and {@code opened} is not run. */
    public void open(Workspace workspace, Runnable opened) {
        levels.open(workspace.level(), () -> {
            restore(workspace);
            opened.run();
        });
    }

    /** The workspace's level must be open already. The takes that were listed stay, and undo brings back the rest. */
    public void restore(Workspace workspace) {
        tuning.restore(workspace);
        playback.restore(workspace);
    }
}
