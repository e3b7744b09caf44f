package dev.footwork.workbench;

import dev.footwork.camera.CameraKind;
import dev.footwork.files.LevelSource;
import dev.footwork.files.MeshImport;
import dev.footwork.level.BuiltInLevel;
import dev.footwork.level.Landmark;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.replay.Duet;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.LevelTools;
import dev.footwork.workbench.model.Levels;
import dev.footwork.workbench.model.Models;
import dev.footwork.workbench.model.Pilot;
import dev.footwork.workbench.model.Player;
import dev.footwork.workbench.style.Theme;
import dev.footwork.workbench.style.Views;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;

/** The menus, and the pickers for the level, the take and the camera. */
final class TopBar {
    final Parent root;

    private final Models models;
    private final PresetDialogs dialogs;

    @FXML
    private MenuItem undo;

    @FXML
    private MenuItem redo;

    @FXML
    private CheckMenuItem rejoin;

    @FXML
    private CheckMenuItem lockItem;

    @FXML
    private CheckMenuItem overlayItem;

    @FXML
    private CheckMenuItem lightTheme;

    @FXML
    private MenuButton level;

    @FXML
    private MenuButton station;

    @FXML
    private ToggleButton spawnTool;

    @FXML
    private ToggleButton rulerTool;

    @FXML
    private MenuButton take;

    @FXML
    private MenuButton camera;

    @FXML
    private ToggleButton lock;

    @FXML
    private ToggleButton overlay;

    TopBar(Models models, PresetDialogs dialogs) {
        this.models = models;
        this.dialogs = dialogs;
        root = Views.load(this);
        undo.disableProperty().bind(models.presets().nothingToUndo());
        redo.disableProperty().bind(models.presets().nothingToRedo());
        lock.selectedProperty().bindBidirectional(models.pilot().lockedProperty());
        lockItem.selectedProperty().bindBidirectional(lock.selectedProperty());
        overlayItem.selectedProperty().bindBidirectional(overlay.selectedProperty());
        bindPickers(models.player(), models.pilot());
        bindLevels(models.levels());
        bindTool(spawnTool, LevelTools.Tool.SPAWN);
        bindTool(rulerTool, LevelTools.Tool.RULER);
    }

    ObservableValue<Boolean> overlayProperty() {
        return overlay.selectedProperty();
    }

    ObservableValue<Theme> themeProperty() {
        return lightTheme.selectedProperty().map(light -> light ? Theme.LIGHT : Theme.DARK);
    }

    /** The menu keeps every file that has been opened, with the options that it last had. */
    private void bindLevels(Levels levels) {
        Map<String, LevelSource> offered = new LinkedHashMap<>();
        Stream.of(BuiltInLevel.values()).forEach(each -> offered.put(each.name(), new LevelSource.BuiltIn(each)));
        levels.currentProperty().subscribe(current -> {
            if (current.source() instanceof LevelSource.FromFile source) {
                offered.put(source.file().toAbsolutePath().toString(), source);
            }
            Views.offer(level, List.copyOf(offered.values()), LevelSource::title, levels::open);
            level.getItems().addAll(new SeparatorMenuItem(), Views.item("Open a file…", this::openLevel));
            level.setText(current.level().name().replaceAll("\\s+", " "));
            level.setTooltip(
                    current.source() instanceof LevelSource.FromFile source
                            ? Views.tooltip(source.file().toString())
                            : null);
            List<Landmark> stations = current.level().stations();
            Views.offer(
                    station, stations, Landmark::name, chosen -> models.pilot().goTo(chosen.spawn()));
            Views.show(station, !stations.isEmpty());
        });
    }

    private void bindTool(ToggleButton button, LevelTools.Tool tool) {
        models.tools().toolProperty().subscribe(chosen -> button.setSelected(chosen == tool));
        button.setOnAction(event -> toggle(tool));
    }

    private void toggle(LevelTools.Tool tool) {
        ObjectProperty<LevelTools.Tool> inHand = models.tools().toolProperty();
        inHand.set(inHand.get() == tool ? LevelTools.Tool.NONE : tool);
    }

    private void bindPickers(Player player, Pilot pilot) {

        Runnable listTakes = () -> Views.offer(
                take,
                player.takes(),
                each -> each.name() + " (" + Decimals.fixed(each.take().duration(), 1) + " s)",
                player::review);
        player.takes().subscribe(listTakes);
        listTakes.run();
        take.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> player.modeProperty().get() == Player.Mode.PLAY
                                ? "Recording"
                                : player.takeProperty().get().name(),
                        player.modeProperty(),
                        player.takeProperty()));

        Views.offer(camera, List.of(CameraKind.values()), CameraKind::label, pilot.cameraProperty()::set);
        camera.textProperty().bind(pilot.cameraProperty().map(CameraKind::label));
    }

    @FXML
    void openA() {
        dialogs.open(Side.A);
    }

    @FXML
    void openB() {
        dialogs.open(Side.B);
    }

    @FXML
    void openLevel() {
        dialogs.picker()
                .toOpen("Open a level", FilePicker.Filter.LEVELS)
                .ifPresent(file -> models.levels().open(new LevelSource.FromFile(file, MeshImport.AS_IT_IS)));
    }

    @FXML
    void toggleSpawnTool() {
        toggle(LevelTools.Tool.SPAWN);
    }

    @FXML
    void toggleRuler() {
        toggle(LevelTools.Tool.RULER);
    }

    @FXML
    void saveA() {
        dialogs.saveAs(Side.A);
    }

    @FXML
    void saveB() {
        dialogs.saveAs(Side.B);
    }

    @FXML
    void quit() {
        root.getScene().getWindow().hide();
    }

    @FXML
    void undo() {
        models.presets().undo();
    }

    @FXML
    void redo() {
        models.presets().redo();
    }

    @FXML
    void togglePause() {
        models.player().togglePause();
    }

    @FXML
    void restart() {
        models.pilot().restart();
    }

    @FXML
    void swapLeader() {
        models.player()
                .leadProperty()
                .set(new Duet.Lead(models.player().leader().other(), rejoin.isSelected()));
    }

    @FXML
    void applyRejoin() {
        models.player().leadProperty().set(new Duet.Lead(models.player().leader(), rejoin.isSelected()));
    }

    @FXML
    void nextCamera() {
        CameraKind[] kinds = CameraKind.values();
        models.pilot()
                .cameraProperty()
                .set(kinds[(models.pilot().cameraProperty().get().ordinal() + 1) % kinds.length]);
    }
}
