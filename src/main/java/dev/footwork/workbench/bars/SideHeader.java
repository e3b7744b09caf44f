package dev.footwork.workbench.bars;

import dev.footwork.files.Library;
import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Side;
import dev.footwork.workbench.documents.PresetFiles;
import dev.footwork.workbench.model.play.Player;
import dev.footwork.workbench.model.presets.PresetEditor;
import dev.footwork.workbench.style.Views;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Parent;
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
    private final PresetFiles presetFiles;

    @FXML
    private Label badge;

    @FXML
    private MenuButton preset;

    @FXML
    private Label modified;

    @FXML
    private ToggleButton leads;

    public SideHeader(Side side, PresetEditor presets, Player player, PresetFiles presetFiles, LinkMark link) {
        this.side = side;
        this.player = player;
        this.presetFiles = presetFiles;

        HBox bar = Views.load(this, HBox.class);
        bar.getChildren().add(bar.getChildren().indexOf(preset) + 1, link.root);
        root = Views.tint(bar, side);
        root.setId("side-" + side);
        badge.setText(side.name());
        modified.visibleProperty().bind(presets.editedProperty().map(edited -> edited.get(side)));

        List<Preset> builtIn =
                Library.PRESETS.stream().map(Library::builtInPreset).toList();
        Views.offer(preset, builtIn, Preset::name, chosen -> presetFiles.load(side, chosen));
        preset.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        Views.item("Browse, with descriptions…", presetFiles::browse),
                        Views.item("Open a file…", this::open));
        presets.slotsProperty().subscribe(slots -> showPreset(slots.get(side).preset()));
        player.leadProperty().subscribe(lead -> leads.setSelected(lead.leader() == side));
    }

    private void showPreset(Preset shown) {
        preset.setText(shown.name().replaceAll("\\s+", " "));
        preset.setTooltip(shown.description().isBlank() ? null : Views.tooltip(shown.description()));
    }

    @FXML
    void lead() {
        player.setLeader(side);
        leads.setSelected(true);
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
