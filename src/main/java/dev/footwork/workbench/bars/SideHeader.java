package dev.footwork.workbench.bars;

import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Side;
import dev.footwork.workbench.documents.PresetFiles;
import dev.footwork.workbench.model.play.Player;
import dev.footwork.workbench.model.presets.PresetEditor;
import dev.footwork.workbench.model.shelf.Shelf;
import dev.footwork.workbench.style.Views;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** One side's preset, by name, with the menu and buttons that change it. */
public final class SideHeader {

    public final Parent root;

    private final Side side;
    private final Player player;
    private final Shelf shelf;
    private final PresetFiles presetFiles;

    @FXML
    private Label badge;

    @FXML
    private MenuButton preset;

    @FXML
    private Label modified;

    @FXML
    private Button keep;

    @FXML
    private ToggleButton leads;

    public SideHeader(
            Side side, PresetEditor presets, Player player, Shelf shelf, PresetFiles presetFiles, LinkMark link) {
        this.side = side;
        this.player = player;
        this.shelf = shelf;
        this.presetFiles = presetFiles;

        HBox bar = Views.load(this, HBox.class);
        bar.getChildren().add(bar.getChildren().indexOf(preset) + 1, link.root);
        root = Views.tint(bar, side);
        root.setId("side-" + side);
        badge.setText(side.name());
        modified.visibleProperty().bind(presets.editedProperty().map(edited -> edited.get(side)));

        keep.visibleProperty().bind(shelf.worthKeeping(side));
        keep.managedProperty().bind(keep.visibleProperty());
        Views.explain(keep, "Keep these settings on the shelf, to flip back to them or blend them");
        preset.setOnShowing(event -> fillMenu());
        ObservableValue<Preset> shown =
                presets.slotsProperty().map(slots -> slots.get(side).preset());
        preset.textProperty().bind(shown.map(Preset::name).map(name -> name.replaceAll("\\s+", " ")));
        shown.map(Preset::description)
                .subscribe(text -> preset.setTooltip(text.isBlank() ? null : Views.tooltip(text)));
        player.leadProperty().subscribe(lead -> leads.setSelected(lead.leader() == side));
    }

    /** Waits for the menu's first opening, because every built-in preset has to be read and played for it. */
    private void fillMenu() {
        preset.setOnShowing(null);
        preset.getItems().setAll(presetFiles.builtInItems(side));
        preset.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        Views.item("Keep on the shelf", this::keep),
                        Views.item("Open a file…", this::open));
    }

    @FXML
    void lead() {
        player.setLeader(side);
        leads.setSelected(true);
    }

    @FXML
    void keep() {
        shelf.keep(side);
    }

    @FXML
    void open() {
        presetFiles.open(side);
    }

    @FXML
    void save() {
        presetFiles.save(side);
    }
}
