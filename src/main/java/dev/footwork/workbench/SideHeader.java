package dev.footwork.workbench;

import dev.footwork.files.Library;
import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Duet;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.Models;
import dev.footwork.workbench.style.Views;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;

/** One side's preset, by name, with the menu and buttons that change it. */
final class SideHeader {

    final Parent root;

    private final Side side;
    private final Models models;
    private final Documents documents;

    @FXML
    private Label badge;

    @FXML
    private MenuButton preset;

    @FXML
    private Label modified;

    @FXML
    private ToggleButton leads;

    SideHeader(Side side, Models models, Documents documents) {
        this.side = side;
        this.models = models;
        this.documents = documents;
        root = Views.tint(Views.load(this), side);
        root.setId("side-" + side);
        badge.setText(side.name());
        modified.visibleProperty().bind(models.presets().editedProperty().map(edited -> edited.get(side)));

        List<Preset> builtIn =
                Library.PRESETS.stream().map(Library::builtInPreset).toList();
        Views.offer(preset, builtIn, Preset::name, chosen -> documents.presets.load(side, chosen));
        preset.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        Views.item("Browse, with descriptions…", documents.presets::browse),
                        Views.item("Open a file…", this::open));
        models.presets()
                .slotsProperty()
                .subscribe(slots -> showPreset(slots.get(side).preset()));
        models.player().leadProperty().subscribe(lead -> leads.setSelected(lead.leader() == side));
    }

    private void showPreset(Preset shown) {
        preset.setText(shown.name().replaceAll("\\s+", " "));
        preset.setTooltip(shown.description().isBlank() ? null : Views.tooltip(shown.description()));
    }

    @FXML
    void lead() {
        ObjectProperty<Duet.Lead> lead = models.player().leadProperty();
        lead.set(new Duet.Lead(side, lead.get().rejoin()));
        leads.setSelected(true);
    }

    @FXML
    void open() {
        documents.presets.open(side);
    }

    @FXML
    void save() {
        documents.presets.save(side);
    }
}
