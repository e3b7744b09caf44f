package dev.footwork.workbench.documents;

import dev.footwork.engines.Prefab;
import dev.footwork.files.PresetFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.report.text.TextTable;
import dev.footwork.workbench.dialogs.FileDialogs;
import dev.footwork.workbench.dialogs.FilePicker;
import dev.footwork.workbench.dialogs.Lists;
import dev.footwork.workbench.dialogs.Modal;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.Question;
import dev.footwork.workbench.model.presets.PresetEditor;
import dev.footwork.workbench.model.presets.Slot;
import dev.footwork.workbench.shelf.PresetGallery;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import org.apache.commons.lang3.StringUtils;

/** Opens and saves the presets, and asks before unsaved edits are replaced. */
public final class PresetFiles {
    private final PresetEditor presets;
    private final Notices notices;
    private final Modal modal;
    private final FileDialogs dialogs;
    private final PresetGallery gallery;

    public PresetFiles(PresetEditor presets, Notices notices, Modal modal, FileDialogs dialogs, PresetGallery gallery) {
        this.presets = presets;
        this.notices = notices;
        this.modal = modal;
        this.dialogs = dialogs;
        this.gallery = gallery;
    }

    public void open(Side side) {
        dialogs.askToOpen("Open a preset as " + side, FilePicker.Filter.PRESETS_AND_PREFABS, file -> open(side, file));
    }

    public void importPrefab(Side side) {
        dialogs.askToOpen("Import from Unity as " + side, FilePicker.Filter.PREFABS, file -> open(side, file));
    }

    /** If the file is bad, nothing changes. */
    void open(Side side, Path file) {
        if (Prefab.isAddress(file.toString())) {
            readPrefab(file, prefab -> replace(List.of(side), () -> take(side, prefab)));
        } else {
            dialogs.readInBackground(file, progress -> PresetFile.read(file), preset -> take(side, file, preset));
        }
    }

    private void take(Side side, Path file, Preset preset) {
        replace(List.of(side), () -> {
            presets.open(side, file, preset);
            dialogs.used(file, "Opened " + file + " as " + side);
        });
    }

    /** A menu item for each built-in preset, which shows its jump and its description. */
    public List<MenuItem> builtInItems(Side side) {
        return gallery.presets().stream().map(preset -> itemFor(side, preset)).toList();
    }

    private MenuItem itemFor(Side side, Preset builtIn) {
        MenuItem item = new CustomMenuItem(gallery.row(builtIn));
        item.setText(builtIn.name());
        item.getStyleClass().add("built-in");
        item.setOnAction(event -> load(side, builtIn));
        return item;
    }

    private void load(Side side, Preset builtIn) {
        replace(List.of(side), () -> presets.load(side, Slot.of(builtIn)));
    }

    /** A preset with no file yet, such as a built-in one, is saved under a name that the user chooses. */
    public void save(Side side) {
        presets.slot(side)
                .file()
                .ifPresentOrElse(file -> dialogs.attempt(file, own -> write(side, own)), () -> saveAs(side));
    }

    public void saveAs(Side side) {
        Slot slot = presets.slot(side);
        Path suggestion = slot.file()
                .orElse(Path.of((slot.prefab().isPresent() ? "" : "my-")
                        + FileDialogs.slug(slot.preset().name())
                        + FileDialogs.JSON));
        dialogs.askToSave("Save " + side, FilePicker.Filter.PRESETS, suggestion, file -> write(side, file));
    }

    boolean hasUnsavedEdits() {
        return Stream.of(Side.values()).anyMatch(presets::isModified);
    }

    /**
     * Closes at once if nothing is unsaved. Keeping the edits for next time is offered only if they are {@code kept}
     * in a saved session.
     */
    void askBeforeClosing(boolean kept, Runnable beforeDiscarding, Runnable close) {
        List<Side> edited = Stream.of(Side.values()).filter(presets::isModified).toList();
        if (edited.isEmpty()) {
            close.run();
            return;
        }
        List<Question.Answer> answers = new ArrayList<>(List.of(
                saving(edited, close),
                new Question.Answer("Discard", () -> {
                    beforeDiscarding.run();
                    edited.forEach(presets::revert);
                    close.run();
                }),
                Question.Answer.CANCEL));
        if (kept) {
            answers.add(1, new Question.Answer("Keep for next time", close));
        }
        notices.ask(new Question("Save before closing?", describe(edited), answers));
    }

    /** Reads a Unity file on a worker, and asks which character is meant if it has several. */
    void readPrefab(Path file, Consumer<Prefab> chosen) {
        dialogs.readInBackground(
                file, progress -> Prefab.openAll(file.toString(), progress), found -> choose(found, chosen));
    }

    private void choose(List<Prefab> found, Consumer<Prefab> chosen) {
        if (found.size() == 1) {
            chosen.accept(found.get(0));
            return;
        }
        ListView<Prefab> list = Lists.of(
                found,
                Prefab::title,
                prefab -> "Walks at " + prefab.preset().settings().text(WalkSettings.SPEED) + " m/s, and jumps "
                        + prefab.preset().settings().text(JumpSettings.HEIGHT) + " m");
        Question.Answer take = new Question.Answer(
                "Choose", () -> chosen.accept(list.getSelectionModel().getSelectedItem()));
        Lists.onChoice(list, () -> modal.answer(take));
        modal.show(
                "Which character of " + found.get(0).path().getFileName() + "?",
                list,
                List.of(take, Question.Answer.CANCEL));
    }

    public void browse() {
        ListView<Preset> list = Lists.drawn(gallery.presets(), gallery::row);
        Sides<Question.Answer> loads = Sides.of(side -> new Question.Answer(
                "Load as " + side, () -> load(side, list.getSelectionModel().getSelectedItem())));
        Lists.onChoice(list, () -> modal.answer(loads.a()));
        modal.show("Built-in presets", list, List.of(loads.a(), loads.b(), Question.Answer.CLOSE));
    }

    private void take(Side side, Prefab prefab) {
        presets.load(side, Slot.of(prefab.preset()).linkedTo(prefab.address()));
        dialogs.used(prefab.path(), "Imported " + prefab.title() + " as " + side);
        if (!prefab.notes().isEmpty()) {
            notices.ask(new Question(
                    "Imported " + prefab.title(), String.join("\n\n", prefab.notes()), List.of(Question.Answer.CLOSE)));
        }
    }

    /** The side's preset name in a form that can be part of a file name. */
    String slugOf(Side side) {
        return FileDialogs.slug(presets.slot(side).preset().name());
    }

    public void copyToOther(Side from) {
        replace(List.of(from.other()), () -> presets.copyToOther(from));
    }

    /** Asks first, if any of the sides has unsaved edits. */
    void replace(List<Side> sides, Runnable replacement) {
        List<Side> edited = sides.stream().filter(presets::isModified).toList();
        if (edited.isEmpty()) {
            replacement.run();
            return;
        }
        notices.ask(new Question(
                edited.stream().map(Side::name).collect(Collectors.joining(" and ", "Replace ", "?")),
                describe(edited) + " Undo brings them back until the window is closed.",
                List.of(
                        new Question.Answer("Replace", replacement),
                        saving(edited, replacement),
                        Question.Answer.CANCEL)));
    }

    /** The answer that saves the sides. It runs {@code then} only if every save succeeded. */
    private Question.Answer saving(List<Side> sides, Runnable then) {
        return new Question.Answer("Save", () -> {
            sides.forEach(this::save);
            if (sides.stream().noneMatch(presets::isModified)) {
                then.run();
            }
        });
    }

    private String describe(List<Side> edited) {
        return edited.stream()
                        .map(side -> side + " ("
                                + StringUtils.abbreviate(
                                        TextTable.oneLine(
                                                presets.slot(side).preset().name()),
                                        60)
                                + ")")
                        .collect(Collectors.joining(" and "))
                + (edited.size() > 1 ? " have" : " has") + " unsaved edits.";
    }

    private void write(Side side, Path file) throws BadInputException {
        presets.save(side, file);
        dialogs.used(file, "Saved " + side + " to " + file);
    }
}
