package dev.footwork.workbench;

import dev.footwork.camera.CameraKind;
import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Duet;
import dev.footwork.replay.Side;
import dev.footwork.workbench.lab.SweepWindow;
import dev.footwork.workbench.model.LevelTools;
import dev.footwork.workbench.model.Models;
import dev.footwork.workbench.model.Question;
import dev.footwork.workbench.style.Skin;
import dev.footwork.workbench.style.Views;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** The menu bar, which also holds every shortcut. */
final class Menus {
    final MenuBar root;

    private final Models models;
    private final Documents documents;
    private final Runnable rename;
    private final Runnable find;
    private final Skin skin;
    private @Nullable SweepWindow sweeps;

    @FXML
    private Menu sheet;

    @FXML
    private Menu writeChecks;

    @FXML
    private Menu runChecks;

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

    Menus(Models models, Documents documents, Skin skin, Runnable rename, Runnable find) {
        this.find = find;
        this.skin = skin;
        this.models = models;
        this.documents = documents;
        this.rename = rename;
        root = Views.load(this, MenuBar.class);
        root.getMenus().add(0, new FileMenu(models, documents, this::quit).root);
        Stream.of(root.getMenus().get(0), writeChecks.getParentMenu())
                .forEach(menu -> menu.setOnMenuValidation(event -> Views.finishTyping(root.getScene())));
        undo.disableProperty().bind(models.history().nothingToUndo());
        redo.disableProperty().bind(models.history().nothingToRedo());
        models.player().leadProperty().subscribe(lead -> rejoin.setSelected(lead.rejoin()));
        lockItem.selectedProperty().bindBidirectional(models.pilot().lockedProperty());
        overlayItem.selectedProperty().bindBidirectional(models.display().overlay());
        lightTheme.selectedProperty().bindBidirectional(models.preferences().lightThemeProperty());
        FileMenu.offerSides(sheet, documents.lab::writeSheet);
        FileMenu.offerSides(writeChecks, side -> documents.lab.writeChecks(side, () -> documents.presets.save(side)));
        FileMenu.offerSides(runChecks, documents.lab::runChecks);
    }

    @FXML
    void undo() {
        models.history().undo();
    }

    @FXML
    void redo() {
        models.history().redo();
    }

    @FXML
    void swapSides() {
        models.solving().swapSides();
    }

    @FXML
    void copyA() {
        documents.presets.copyToOther(Side.A);
    }

    @FXML
    void copyB() {
        documents.presets.copyToOther(Side.B);
    }

    @FXML
    void togglePause() {
        models.player().togglePause();
    }

    @FXML
    void playFromHere() {
        models.pilot().playFromHere();
    }

    @FXML
    void restart() {
        models.pilot().restart();
    }

    @FXML
    void stepBack() {
        models.review().stepBack();
    }

    @FXML
    void stepForward() {
        models.review().stepForward();
    }

    @FXML
    void slowDown() {
        models.player().transport().slowDown();
    }

    @FXML
    void speedUp() {
        models.player().transport().speedUp();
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
    void startTrial() {
        models.trial().start();
    }

    @FXML
    void reviewLastJump() {
        models.review().reviewLastJump();
    }

    @FXML
    void loopFromCursor() {
        models.review().loopFrom(models.player().time());
    }

    @FXML
    void loopToCursor() {
        models.review().loopUntil(models.player().time());
    }

    @FXML
    void clearLoop() {
        models.player().transport().clearLoop();
    }

    @FXML
    void trim() {
        models.review().trim();
    }

    @FXML
    void renameTake() {
        rename.run();
    }

    @FXML
    void deleteTake() {
        models.review().delete();
    }

    @FXML
    void nextLayout() {
        models.display().nextLayout();
    }

    @FXML
    void nextCamera() {
        CameraKind[] kinds = CameraKind.values();
        ObjectProperty<CameraKind> camera = models.pilot().cameraProperty();
        camera.set(kinds[(camera.get().ordinal() + 1) % kinds.length]);
    }

    @FXML
    void toggleSpawnTool() {
        models.tools().toggle(LevelTools.Tool.SPAWN);
    }

    @FXML
    void toggleRuler() {
        models.tools().toggle(LevelTools.Tool.RULER);
    }

    @FXML
    void toggleProbeTool() {
        models.tools().toggle(LevelTools.Tool.PROBE);
    }

    @FXML
    void matchA() {
        models.solving().match(Side.B);
    }

    @FXML
    void matchB() {
        models.solving().match(Side.A);
    }

    @FXML
    void sweep() {
        if (sweeps == null) {
            sweeps = new SweepWindow(models, root.getScene().getWindow(), skin, documents.lab::export);
        }
        sweeps.show();
    }

    @FXML
    void findSetting() {
        find.run();
    }

    @FXML
    void zoomIn() {
        zoomAtCursor(0.5);
    }

    @FXML
    void zoomOut() {
        zoomAtCursor(2);
    }

    @FXML
    void showKeys() {
        documents
                .dialogs
                .modal()
                .show(
                        "Keys and shortcuts",
                        new KeySheet(root.getMenus(), new DrivingKeys(models.preferences(), models.pilot())),
                        List.of(Question.Answer.CLOSE));
    }

    private void zoomAtCursor(double factor) {
        Range shown = models.charts().seconds();
        models.charts().zoomBy(factor, (shown.clamp(models.player().time()) - shown.min()) / shown.length());
    }

    /** As the close button does, so that unsaved edits are asked about. */
    private void quit() {
        Window window = root.getScene().getWindow();
        window.fireEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSE_REQUEST));
    }
}
