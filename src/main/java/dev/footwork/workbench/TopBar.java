package dev.footwork.workbench;

import dev.footwork.camera.CameraKind;
import dev.footwork.level.BuiltInLevel;
import dev.footwork.level.Level;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.replay.Duet;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.Models;
import dev.footwork.workbench.model.Pilot;
import dev.footwork.workbench.model.Player;
import dev.footwork.workbench.style.Theme;
import dev.footwork.workbench.style.Views;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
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
    }

    ObservableValue<Boolean> overlayProperty() {
        return overlay.selectedProperty();
    }

    ObservableValue<Theme> themeProperty() {
        return lightTheme.selectedProperty().map(light -> light ? Theme.LIGHT : Theme.DARK);
    }

    private void bindPickers(Player player, Pilot pilot) {
        Views.offer(
                level,
                List.of(BuiltInLevel.values()),
                BuiltInLevel::title,
                chosen -> player.levelProperty().set(chosen.level()));
        level.textProperty().bind(player.levelProperty().map(Level::name));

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
