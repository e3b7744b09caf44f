package dev.footwork.workbench;

import dev.footwork.files.BadInputException;
import dev.footwork.files.FileKind;
import dev.footwork.files.LevelSource;
import dev.footwork.files.MeshImport;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.report.Comparison;
import dev.footwork.workbench.model.Models;
import dev.footwork.workbench.model.Slot;
import dev.footwork.workbench.model.Snapshots;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;

/** Opens and saves every kind of file: asks for it, and says how it went. */
final class Documents {
    private static final String JSON = ".json";
    private static final int LONGEST_SLUG = 60;

    /** Something that is done with a file, and may be refused. */
    @FunctionalInterface
    private interface FileAction {
        void on(Path file) throws BadInputException;
    }

    private final Models models;
    private final FilePicker picker;
    private Path workspaceFile = Path.of("workspace.json");

    Documents(Models models, FilePicker picker) {
        this.models = models;
        this.picker = picker;
    }

    /** Opens a file as whatever it is. A preset goes to {@code side}. */
    void open(Path chosen, Side side) {
        attempt(chosen, file -> {
            switch (FileKind.of(file)) {
                case LEVEL -> openLevel(file);
                case TAKE -> openTake(file);
                case WORKSPACE -> openWorkspace(file);
                case PRESET -> openPreset(side, file);
            }
        });
    }

    void openPreset(Side side) {
        askToOpen("Open a preset as " + side, FilePicker.Filter.PRESETS, file -> openPreset(side, file));
    }

    private void openPreset(Side side, Path file) throws BadInputException {
        models.presets().open(side, file);
        succeed("Opened " + file + " as " + side);
    }

    void openLevel() {
        askToOpen("Open a level", FilePicker.Filter.LEVELS, this::openLevel);
    }

    private void openLevel(Path file) {
        models.levels().open(new LevelSource.FromFile(file, MeshImport.AS_IT_IS));
    }

    void openTake() {
        askToOpen("Open a take", FilePicker.Filter.TAKES, this::openTake);
    }

    private void openTake(Path file) throws BadInputException {
        models.review().open(file);
        succeed("Opened " + file);
    }

    void openWorkspace() {
        askToOpen("Open a workspace", FilePicker.Filter.WORKSPACES, this::openWorkspace);
    }

    private void openWorkspace(Path file) throws BadInputException {
        new Snapshots(models).open(file, () -> {
            workspaceFile = file;
            succeed("Opened " + file);
        });
    }

    void savePreset(Side side) {
        Slot slot = models.presets().slot(side);
        Path suggestion = slot.file().orElse(Path.of("my-" + slug(slot.preset().name()) + JSON));
        askToSave("Save " + side, FilePicker.Filter.PRESETS, suggestion, file -> {
            models.presets().save(side, file);
            succeed("Saved " + side + " to " + file);
        });
    }

    void saveTake() {
        Path suggestion = Path.of(slug(models.review().paused().name()) + JSON);
        askToSave("Save the take", FilePicker.Filter.TAKES, suggestion, file -> {
            models.review().save(file);
            succeed("Saved the take to " + file);
        });
    }

    void saveWorkspace() {
        models.review().paused();
        askToSave("Save the workspace", FilePicker.Filter.WORKSPACES, workspaceFile, file -> {
            new Snapshots(models).save(file);
            workspaceFile = file;
            succeed("Saved the workspace to " + file);
        });
    }

    /** Writes what is on show when the dialog opens. The drawing and the writing are done off the UI thread. */
    void export(Comparison.Format format) {
        Supplier<Comparison> comparison = new Snapshots(models).comparison();
        Sides<String> names =
                Sides.of(side -> slug(models.presets().slot(side).preset().name()));
        Path suggestion = Path.of(names.a() + "-vs-" + names.b() + format.ending());
        FilePicker.Filter filter = new FilePicker.Filter(format.label(), List.of(format.ending()));
        askToSave("Export", filter, suggestion, file -> {
            models.notices().inform("Writing " + file + "…");
            models.threads().worker().execute(() -> write(comparison.get(), file));
        });
    }

    private void write(Comparison comparison, Path file) {
        Executor ui = models.threads().ui();
        try {
            comparison.write(file);
            ui.execute(() -> succeed("Wrote " + file));
        } catch (BadInputException e) {
            ui.execute(() -> {
                models.notices().inform("");
                models.notices().complain(e.getMessage());
            });
        }
    }

    private void askToOpen(String title, FilePicker.Filter filter, FileAction action) {
        picker.toOpen(title, filter).ifPresent(file -> attempt(file, action));
    }

    private void askToSave(String title, FilePicker.Filter filter, Path suggestion, FileAction action) {
        picker.toSave(title, filter, suggestion)
                .ifPresent(chosen -> attempt(
                        chosen,
                        file -> action.on(withEnding(file, filter.endings().get(0)))));
    }

    private void attempt(Path file, FileAction action) {
        try {
            action.on(file);
        } catch (BadInputException e) {
            models.notices().complain(e.getMessage());
        }
    }

    /** The dialog asked before replacing the name that was typed. It did not ask about that name with an ending. */
    private static Path withEnding(Path file, String ending) throws BadInputException {
        if (FileKind.hasEnding(file, ending)) {
            return file;
        }
        Path named = file.resolveSibling(file.getFileName() + ending);
        if (Files.exists(named)) {
            throw new BadInputException(
                    named + " exists already, so nothing was saved. Choose that file itself to replace it.");
        }
        return named;
    }

    /** A name as part of a file's name, on any system. */
    private static String slug(String name) {
        String slug =
                name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-").replaceAll("^-|-$", "");
        return slug.isEmpty() ? "untitled" : StringUtils.left(slug, LONGEST_SLUG);
    }

    private void succeed(String news) {
        models.notices().dismissProblem();
        models.notices().inform(news);
    }
}
