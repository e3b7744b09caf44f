package dev.footwork.workbench;

import dev.footwork.files.Library;
import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Duet;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.Models;
import dev.footwork.workbench.style.Palette;
import dev.footwork.workbench.style.Views;
import dev.footwork.workbench.viewport.Viewport;
import java.util.List;
import java.util.Optional;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;

/** One side: its preset's name and menu over its 3D view. */
final class SideView {

    final Parent root;

    /** Empty where JavaFX cannot draw in 3D. */
    final Optional<Viewport> viewport;

    private final Side side;
    private final Models models;
    private final PresetDialogs dialogs;

    @FXML
    private Label badge;

    @FXML
    private MenuButton preset;

    @FXML
    private Label modified;

    @FXML
    private ToggleButton leads;

    @FXML
    private StackPane picture;

    @FXML
    private Label no3d;

    SideView(Side side, Models models, PresetDialogs dialogs, ObservableValue<Palette> palette) {
        this.side = side;
        this.models = models;
        this.dialogs = dialogs;
        root = Views.tint(Views.load(this), side);
        root.setId("side-" + side);
        badge.setText(side.name());
        viewport = Platform.isSupported(ConditionalFeature.SCENE3D)
                ? Optional.of(new Viewport(side, models, palette))
                : Optional.empty();
        viewport.ifPresent(picture.getChildren()::add);
        no3d.setVisible(viewport.isEmpty());

        List<Preset> builtIn =
                Library.PRESETS.stream().map(Library::builtInPreset).toList();
        Views.offer(preset, builtIn, Preset::name, chosen -> models.presets().load(side, chosen));
        preset.getItems().addAll(new SeparatorMenuItem(), Views.item("Open a file…", this::open));
        models.presets()
                .slotsProperty()
                .subscribe(slots -> showPreset(slots.get(side).preset()));
        models.player().leadProperty().subscribe(lead -> leads.setSelected(lead.leader() == side));
    }

    private void showPreset(Preset shown) {
        preset.setText(shown.name().replaceAll("\\s+", " "));
        preset.setTooltip(shown.description().isBlank() ? null : Views.tooltip(shown.description()));
        modified.setVisible(models.presets().isModified(side));
    }

    @FXML
    void lead() {
        ObjectProperty<Duet.Lead> lead = models.player().leadProperty();
        lead.set(new Duet.Lead(side, lead.get().rejoin()));
        leads.setSelected(true);
    }

    @FXML
    void open() {
        dialogs.open(side);
    }

    @FXML
    void save() {
        dialogs.saveAs(side);
    }
}
