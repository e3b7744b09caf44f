package dev.footwork.workbench;

import static dev.footwork.workbench.FileDialogs.JSON;
import static dev.footwork.workbench.FileDialogs.slug;

import dev.footwork.files.BadInputException;
import dev.footwork.files.FileKind;
import dev.footwork.files.LevelSource;
import dev.footwork.files.MeshImport;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.Models;
import dev.footwork.workbench.model.Slot;
import dev.footwork.workbench.model.Snapshots;
import java.nio.file.Path;

/** Opens and saves every kind of file: asks for it, and says how it went. */
final class Documents {
    final FileDialogs dialogs;
    final LabFiles lab;

    private final Models models;

    private Path workspaceFile = Path.of("workspace.json");

    Documents(Models models, FilePicker picker) {
        this.models = models;
        dialogs = new FileDialogs(picker, models.notices());
        lab = new LabFiles(models, dialogs);
    }

    /** Opens a file as whatever it is. A preset goes to {@code side}. */
    void open(Path chosen, Side side) {
        dialogs.attempt(chosen, file -> {
            switch (FileKind.of(file)) {
                case LEVEL -> openLevel(file);
                case TAKE -> openTake(file);
                case WORKSPACE -> openWorkspace(file);
                case CHECKLIST -> lab.runChecks(side, file);
                case PRESET -> openPreset(side, file);
            }
        });
    }

    void openPreset(Side side) {
        dialogs.askToOpen("Open a preset as " + side, FilePicker.Filter.PRESETS, file -> openPreset(side, file));
    }

    private void openPreset(Side side, Path file) throws BadInputException {
        models.presets().open(side, file);
        dialogs.succeed("Opened " + file + " as " + side);
    }

    void openLevel() {
        dialogs.askToOpen("Open a level", FilePicker.Filter.LEVELS, this::openLevel);
    }

    private void openLevel(Path file) {
        models.levels().open(new LevelSource.FromFile(file, MeshImport.AS_IT_IS));
    }

    void openTake() {
        dialogs.askToOpen("Open a take", FilePicker.Filter.TAKES, this::openTake);
    }

    private void openTake(Path file) throws BadInputException {
        models.review().open(file);
        dialogs.succeed("Opened " + file);
    }

    void openWorkspace() {
        dialogs.askToOpen("Open a workspace", FilePicker.Filter.WORKSPACES, this::openWorkspace);
    }

    private void openWorkspace(Path file) throws BadInputException {
        new Snapshots(models).open(file, () -> {
            workspaceFile = file;
            dialogs.succeed("Opened " + file);
        });
    }

    void savePreset(Side side) {
        Slot slot = models.presets().slot(side);
        Path suggestion = slot.file().orElse(Path.of("my-" + slug(slot.preset().name()) + JSON));
        dialogs.askToSave("Save " + side, FilePicker.Filter.PRESETS, suggestion, file -> {
            models.presets().save(side, file);
            dialogs.succeed("Saved " + side + " to " + file);
        });
    }

    void saveTake() {
        Path suggestion = Path.of(slug(models.review().paused().name()) + JSON);
        dialogs.askToSave("Save the take", FilePicker.Filter.TAKES, suggestion, file -> {
            models.review().save(file);
            dialogs.succeed("Saved the take to " + file);
        });
    }

    void saveWorkspace() {
        models.review().paused();
        dialogs.askToSave("Save the workspace", FilePicker.Filter.WORKSPACES, workspaceFile, file -> {
            new Snapshots(models).save(file);
            workspaceFile = file;
            dialogs.succeed("Saved the workspace to " + file);
        });
    }
}
