package dev.footwork.workbench.documents;

import dev.footwork.engines.Prefab;
import dev.footwork.files.FileKind;
import dev.footwork.files.GameRecording;
import dev.footwork.files.NamedTake;
import dev.footwork.files.TakeFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.replay.Side;
import dev.footwork.workbench.dialogs.FileDialogs;
import dev.footwork.workbench.dialogs.FilePicker;
import dev.footwork.workbench.model.play.Levels;
import dev.footwork.workbench.model.play.Review;
import dev.footwork.workbench.model.session.Snapshots;
import dev.footwork.workspace.Workspace;
import dev.footwork.workspace.WorkspaceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Opens any kind of file, and saves takes and workspaces. Other kinds of file are saved by their own classes. */
public final class Documents {
    /** The classes that open the other kinds of file. */
    public record Others(PresetFiles presets, CheckFiles checks, LinkFiles links, LevelSaves levels) {}

    private final Levels levels;
    private final Review review;
    private final Snapshots snapshots;
    private final FileDialogs dialogs;
    private final PresetFiles presetFiles;
    private final CheckFiles checks;
    private final LinkFiles links;
    private final LevelSaves levelSaves;
    private Path workspaceFile = Path.of("workspace.json");

    public Documents(Levels levels, Review review, Snapshots snapshots, FileDialogs dialogs, Others others) {
        this.levels = levels;
        this.review = review;
        this.snapshots = snapshots;
        this.dialogs = dialogs;
        presetFiles = others.presets();
        checks = others.checks();
        links = others.links();
        levelSaves = others.levels();
    }

    /** Opens a file as whatever it is. A preset goes to {@code side}, and checks are run on that. */
    public void open(Path chosen, Side side) {
        if (TextFiles.hasEnding(chosen, GameRecording.ENDING)) {
            links.openAny(chosen, side);
            return;
        }
        dialogs.readInBackground(chosen, progress -> kindOf(chosen), kind -> open(chosen, kind, side));
    }

    private static FileKind kindOf(Path file) throws BadInputException {
        return Prefab.isAddress(file.toString()) ? FileKind.PRESET : FileKind.of(file);
    }

    private void open(Path file, FileKind kind, Side side) {
        switch (kind) {
            case LEVEL -> openLevel(file);
            case TAKE -> openTake(file);
            case WORKSPACE -> openWorkspace(file);
            case CHECKLIST -> checks.runChecks(side, file);
            case PRESET -> presetFiles.open(side, file);
        }
    }

    public void openLevel() {
        dialogs.askToOpen("Open a level", FilePicker.Filter.LEVELS, this::openLevel);
    }

    private void openLevel(Path file) {
        levels.open(file, () -> dialogs.noteRecent(file));
    }

    public void openTake() {
        dialogs.askToOpen("Open a take", FilePicker.Filter.TAKES, this::openTake);
    }

    private void openTake(Path file) {
        dialogs.readInBackground(file, progress -> TakeFile.read(file), take -> {
            review.open(take);
            dialogs.used(file, "Opened " + file);
        });
    }

    public void openWorkspace() {
        dialogs.askToOpen("Open a workspace", FilePicker.Filter.WORKSPACES, this::openWorkspace);
    }

    private void openWorkspace(Path file) {
        dialogs.readInBackground(
                file,
                progress -> WorkspaceFile.read(file),
                workspace -> levelSaves.confirm(workspace, () -> show(file, workspace)));
    }

    private void show(Path file, Workspace workspace) {
        presetFiles.replace(
                List.of(Side.values()),
                () -> snapshots.open(workspace, () -> {
                    workspaceFile = file;
                    dialogs.used(file, "Opened " + file + ". Undo brings back the presets that were here.");
                }));
    }

    public void saveLevel() {
        levelSaves.save();
    }

    public void saveTake() {
        if (review.paused().level().equals(Optional.of(levels.source()))) {
            levelSaves.whenSaved(this::askToSaveTake);
        } else {
            askToSaveTake();
        }
    }

    private void askToSaveTake() {
        Path suggestion = Path.of(FileDialogs.slug(review.paused().name()) + FileDialogs.JSON);
        dialogs.askToSave("Save the take", FilePicker.Filter.TAKES, suggestion, this::saveTake);
    }

    private void saveTake(Path file) {
        NamedTake take = review.paused();
        dialogs.saveInBackground(file, place -> TakeFile.write(place, take), () -> {
            review.noteSaved(List.of(take));
            dialogs.used(file, "Saved the take to " + file);
        });
    }

    public void saveWorkspace() {
        review.paused();
        dialogs.askToSave("Save the workspace", FilePicker.Filter.WORKSPACES, workspaceFile, this::saveWorkspace);
    }

    private void saveWorkspace(Path file) {
        Workspace workspace = snapshots.capture();
        dialogs.saveInBackground(file, place -> WorkspaceFile.write(place, workspace), () -> {
            review.noteSaved(workspace.takes());
            workspaceFile = file;
            dialogs.used(file, "Saved the workspace to " + file);
        });
    }
}
