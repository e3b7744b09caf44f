package dev.footwork.workbench.shelf;

import dev.footwork.files.Library;
import dev.footwork.motor.settings.Preset;
import dev.footwork.workbench.model.shelf.JumpCurves;
import dev.footwork.workbench.style.Views;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The built-in presets, each with its jump and its description. Nothing is read or played until it is asked for. */
public final class PresetGallery {
    private final JumpCurves curves;
    private List<Preset> presets = List.of();

    public PresetGallery(JumpCurves curves) {
        this.curves = curves;
    }

    public List<Preset> presets() {
        if (presets.isEmpty()) {
            presets = Library.PRESETS.stream().map(Library::builtInPreset).toList();
            curves.request(presets);
        }
        return presets;
    }

    /** One of {@link #presets} as a row of a menu or a list. */
    public Node row(Preset preset) {
        Thumbnail thumbnail = new Thumbnail(preset, curves);
        HBox title = new HBox(Views.label(preset.name(), "section-title"), thumbnail.apexLabel());
        HBox row = new HBox(thumbnail, new VBox(title, Views.label(preset.description(), "caption", "detail")));
        row.getStyleClass().add("preset-row");
        row.setAccessibleText(preset.name() + ". " + preset.description());
        return row;
    }
}
