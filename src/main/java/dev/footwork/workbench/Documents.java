package dev.footwork.workbench;

import dev.footwork.engines.Prefab;
import dev.footwork.files.FileKind;
import dev.footwork.files.text.BadInputException;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.Models;
import dev.footwork.workbench.model.Snapshots;
import dev.footwork.workspace.Workspace;
import dev.footwork.workspace.WorkspaceFile;
import java.nio.file.Path;
import java.util.List;

/** Opens any kind of file, and saves takes and workspaces. Presets, engines and the lab have their own classes. */
final class Documents {
    final FileDialogs dialogs;
    final PresetFiles presets;
    final EngineFiles engines;
    final LabFiles lab;

    private final Models models;
    private Path workspaceFile = Path.of("workspace.json");

    Documents(Models models, FilePicker picker, Modal modal) {
        this.models = models;
        dialogs = new FileDialogs(picker, modal, models.notices(), models.preferences());
        presets = new PresetFiles(models, dialogs);
        engines = new EngineFiles(models, dialogs, presets);
        lab = new LabFiles(models, dialogs);
    }

    /** Opens a file as whatever it is. A preset goes to {@code side}, and checks are run on that. */
    void open(Path chosen, Side side) {
        dialogs.attempt(chosen, file -> {
            switch (Prefab.isAddress(file.toString()) ? FileKind.PRESET : FileKind.of(file)) {
                case LEVEL -> openLevel(file);
                case TAKE -> openTake(file);
                case WORKSPACE -> openWorkspace(file);
                case CHECKLIST -> lab.runChecks(side, file);
                case PRESET -> presets.open(side, file);
            }
        });
    }

    void openLevel() {
        dialogs.askToOpen("Open a level", FilePicker.Filter.LEVELS, this::openLevel);
    }

    private void openLevel(Path file) {
        models.levels().open(file, () -> models.preferences().noteRecent(file));
    }

    void openTake() {
        dialogs.askToOpen("Open a take", FilePicker.Filter.TAKES, this::openTake);
    }

    private void openTake(Path file) throws BadInputException {
        models.review().open(file);
        dialogs.used(file, "Opened " + file);
    }

    void openWorkspace() {
        dialogs.askToOpen("Open a workspace", FilePicker.Filter.WORKSPACES, this::openWorkspace);
    }

    private void openWorkspace(Path file) throws BadInputException {
        Workspace workspace = WorkspaceFile.read(file);
        presets.replace(
                List.of(Side.values()),
                () -> new Snapshots(models).open(workspace, () -> {
                    workspaceFile = file;
                    dialogs.used(file, "Opened " + file + ". Undo brings back the presets that were here.");
                }));
    }

    void saveTake() {
        Path suggestion = Path.of(FileDialogs.slug(models.review().paused().name()) + FileDialogs.JSON);
        dialogs.askToSave("Save the take", FilePicker.Filter.TAKES, suggestion, file -> {
            models.review().save(file);
            dialogs.used(file, "Saved the take to " + file);
        });
    }

    void saveWorkspace() {
        models.review().paused();
        dialogs.askToSave("Save the workspace", FilePicker.Filter.WORKSPACES, workspaceFile, file -> {
            new Snapshots(models).save(file);
            workspaceFile = file;
            dialogs.used(file, "Saved the workspace to " + file);
        });
    }
}
