package dev.footwork.workbench.shelf;

import dev.footwork.files.PresetFile;
import dev.footwork.motor.settings.Preset;
import dev.footwork.workbench.dialogs.FileDialogs;
import dev.footwork.workbench.dialogs.FilePicker;
import dev.footwork.workbench.dialogs.Modal;
import dev.footwork.workbench.model.Question;
import dev.footwork.workbench.model.shelf.Shelf;
import dev.footwork.workbench.style.Views;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;

/** What can be done with one variation, and the dialogs that it takes. */
public record VariationActions(Shelf shelf, Modal modal, FileDialogs dialogs) {
    List<MenuItem> menuFor(Preset variation) {
        return List.of(
                Views.item("Rename…", () -> rename(variation)),
                Views.item("Export as a preset…", () -> export(variation)),
                Views.item("Remove", () -> shelf.remove(variation)));
    }

    void rename(Preset variation) {
        TextField name = new TextField(Shelf.title(variation));
        name.setId("variation-name");
        name.setAccessibleText("Name");
        Question.Answer rename = new Question.Answer("Rename", () -> shelf.rename(variation, name.getText()));
        name.setOnAction(event -> modal.answer(rename));
        modal.show("Name this variation", name, List.of(rename, Question.Answer.CANCEL));
        name.requestFocus();
        name.selectAll();
    }

    private void export(Preset variation) {
        Path suggestion = Path.of(FileDialogs.slug(variation.name()) + FileDialogs.JSON);
        dialogs.askToSave("Export " + Shelf.title(variation), FilePicker.Filter.PRESETS, suggestion, file -> {
            PresetFile.write(file, variation);
            dialogs.used(file, "Exported " + Shelf.title(variation) + " to " + file);
        });
    }
}
