package dev.footwork.workbench.documents;

import dev.footwork.engines.Conversion;
import dev.footwork.engines.Export;
import dev.footwork.engines.Prefab;
import dev.footwork.engines.PrefabEdit;
import dev.footwork.files.text.BadInputException;
import dev.footwork.motor.settings.Destination;
import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Side;
import dev.footwork.workbench.dialogs.FileDialogs;
import dev.footwork.workbench.dialogs.FilePicker;
import dev.footwork.workbench.dialogs.Modal;
import dev.footwork.workbench.model.Question;
import dev.footwork.workbench.model.jobs.Errands;
import dev.footwork.workbench.model.link.Linking;
import dev.footwork.workbench.model.presets.PresetEditor;
import dev.footwork.workbench.style.Views;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** Takes a preset into an engine. What would be lost is shown before anything is written. */
public final class EngineFiles {
    /** One way to write a prefab, with the account of its changes that the user is shown. */
    private record Plan(PrefabEdit edit, List<Conversion.Section> account) {
        static Plan of(Prefab prefab, Conversion conversion) throws BadInputException {
            PrefabEdit edit = prefab.edit(conversion);
            Conversion.Section changes = new Conversion.Section(
                    "These fields change", edit.changes().isEmpty() ? List.of("None") : edit.changes());
            return new Plan(
                    edit,
                    Stream.concat(Stream.of(changes), conversion.account().stream())
                            .toList());
        }
    }

    private record Measured(Export export, List<Conversion.Section> account) {}

    /** @param backup empty if the prefab needed no change */
    private record Written(Optional<Path> backup, Prefab prefab) {
        String news() {
            return backup.map(
                            file -> "Updated " + prefab.path().getFileName() + ". The old one is " + file.getFileName())
                    .orElse("The prefab has these values already.");
        }
    }

    private final PresetEditor presets;
    private final Errands errands;
    private final Modal modal;
    private final FileDialogs dialogs;
    private final PresetFiles presetFiles;
    private final Linking linking;

    public EngineFiles(
            PresetEditor presets,
            Errands errands,
            Modal modal,
            FileDialogs dialogs,
            PresetFiles presetFiles,
            Linking linking) {
        this.linking = linking;
        this.presets = presets;
        this.errands = errands;
        this.modal = modal;
        this.dialogs = dialogs;
        this.presetFiles = presetFiles;
    }

    public void export(Side side, Destination destination) {
        Preset preset = presets.slot(side).preset();
        errands.start(
                "Measuring the export",
                progress -> {
                    Export export = Export.of(preset, destination);
                    return new Measured(export, export.conversion().account());
                },
                measured -> modal.show(
                        "Export " + side + " to " + destination.label(),
                        scrolling(sections(measured.account())),
                        List.of(
                                new Question.Answer(
                                        "Choose a folder…",
                                        () -> dialogs.askForFolder(
                                                "Choose the folder for the files",
                                                folder -> write(side, destination, measured.export(), folder))),
                                Question.Answer.CANCEL)));
    }

    /** Writes to the prefab that the side came from. If there is none, the user is asked to choose one. */
    public void writeBack(Side side) {
        presets.slot(side).prefab().ifPresentOrElse(address -> plan(side, address), () -> askForPrefab(side));
    }

    private void write(Side side, Destination destination, Export export, Path folder) {
        Consumer<Integer> done = written -> {
            dialogs.succeed("Wrote " + written + " files to " + folder + ". Start at its README.txt.");
            if (destination == Destination.UNITY || destination == Destination.GODOT) {
                linking.offer(side, folder);
            }
        };
        dialogs.readInBackground(
                folder,
                progress -> export.clashes(folder),
                clashes -> dialogs.askToReplace(
                        folder,
                        clashes,
                        place -> errands.write("Writing the export", () -> export.write(place), done)));
    }

    private void askForPrefab(Side side) {
        dialogs.askToOpen(
                "Write " + side + " into a prefab",
                FilePicker.Filter.PREFABS,
                file -> presetFiles.readPrefab(file, prefab -> plan(side, prefab)));
    }

    private void plan(Side side, String address) {
        errands.start(
                "Reading the prefab",
                progress -> Prefab.open(address),
                prefab -> plan(side, prefab),
                reason -> modal.show(
                        "The prefab did not open",
                        Modal.paragraph(reason),
                        List.of(
                                new Question.Answer("Another file…", () -> askForPrefab(side)),
                                Question.Answer.CANCEL)));
    }

    private void plan(Side side, Prefab prefab) {
        Conversion direct = prefab.convert(presets.settings().get(side));
        errands.start(
                "Comparing with the prefab",
                progress -> {
                    Optional<Conversion> nearest = direct.nearest(progress);
                    return nearest.isPresent()
                            ? List.of(Plan.of(prefab, direct), Plan.of(prefab, nearest.get()))
                            : List.of(Plan.of(prefab, direct));
                },
                plans -> offer(side, prefab, plans));
    }

    /** The first plan copies the values directly. A second, if there is one, uses the values that move most alike. */
    private void offer(Side side, Prefab prefab, List<Plan> plans) {
        CheckBox nearest = new CheckBox("Use the nearest values: those that keep the apex, the air time and the run");
        nearest.setSelected(plans.size() > 1);
        Views.show(nearest, plans.size() > 1);
        ObservableValue<Plan> chosen = nearest.selectedProperty().map(on -> plans.get(on ? 1 : 0));
        ScrollPane account = scrolling(new VBox());
        account.contentProperty().bind(chosen.map(plan -> sections(plan.account())));
        VBox body = new VBox(
                Modal.paragraph(
                        prefab.title() + " in " + prefab.path() + " is updated in place. A backup is kept beside it."),
                nearest,
                account);
        body.getStyleClass().add("stack");
        modal.show(
                "Write " + side + " back to Unity",
                body,
                List.of(
                        new Question.Answer(
                                "Write",
                                () -> write(side, prefab, chosen.getValue().edit())),
                        new Question.Answer("Another file…", () -> askForPrefab(side)),
                        Question.Answer.CANCEL));
    }

    /** The sides may be swapped or replaced while the worker writes, so the preset is found again by its lineage. */
    private void write(Side side, Prefab prefab, PrefabEdit edit) {
        Object lineage = presets.slot(side).lineage();
        errands.write(
                "Writing " + prefab.path().getFileName(),
                () -> new Written(edit.writeInPlace(), Prefab.open(prefab.address())),
                written -> {
                    Stream.of(Side.values())
                            .filter(each -> presets.slot(each).lineage().equals(lineage))
                            .forEach(each -> presets.noteWrittenTo(each, written.prefab()));
                    dialogs.succeed(written.news());
                });
    }

    private static VBox sections(List<Conversion.Section> sections) {
        VBox box = new VBox();
        box.getStyleClass().add("account");
        sections.forEach(section -> box.getChildren()
                .addAll(
                        Views.label(section.title(), "section-title"),
                        Modal.paragraph(String.join("\n", section.lines()))));
        return box;
    }

    private static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.getStyleClass().add("account-pane");
        pane.setFitToWidth(true);
        pane.setFocusTraversable(true);
        pane.setAccessibleText("What changes");
        return pane;
    }
}
