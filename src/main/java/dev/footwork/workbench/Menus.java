package dev.footwork.workbench;

import dev.footwork.camera.CameraKind;
import dev.footwork.replay.Duet;
import dev.footwork.replay.Side;
import dev.footwork.report.Comparison;
import dev.footwork.workbench.lab.SweepWindow;
import dev.footwork.workbench.model.LevelTools;
import dev.footwork.workbench.model.Models;
import dev.footwork.workbench.style.Skin;
import dev.footwork.workbench.style.Views;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import org.jspecify.annotations.Nullable;

/** The menu bar, which also holds every shortcut. */
final class Menus {
    final Parent root;

    private final Models models;
    private final Documents documents;
    private final Runnable rename;
    private final Skin skin;
    private @Nullable SweepWindow sweeps;

    @FXML
    private Menu export;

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

    Menus(Models models, Documents documents, Skin skin, Runnable rename) {
        this.skin = skin;
        this.models = models;
        this.documents = documents;
        this.rename = rename;
        root = Views.load(this);
        Stream.of(Comparison.Format.values())
                .forEach(format ->
                        export.getItems().add(Views.item(format.label() + "…", () -> documents.lab.export(format))));
        undo.disableProperty().bind(models.history().nothingToUndo());
        redo.disableProperty().bind(models.history().nothingToRedo());
        models.player().leadProperty().subscribe(lead -> rejoin.setSelected(lead.rejoin()));
        lockItem.selectedProperty().bindBidirectional(models.pilot().lockedProperty());
        overlayItem.selectedProperty().bindBidirectional(models.display().overlay());
        lightTheme.selectedProperty().bindBidirectional(models.display().light());
        offerSides(sheet, documents.lab::writeSheet);
        offerSides(writeChecks, side -> documents.lab.writeChecks(side, () -> documents.savePreset(side)));
        offerSides(runChecks, documents.lab::runChecks);
    }

    private static void offerSides(Menu menu, Consumer<Side> action) {
        Stream.of(Side.values())
                .forEach(side -> menu.getItems().add(Views.item(side + "…", () -> action.accept(side))));
    }

    @FXML
    void openA() {
        documents.openPreset(Side.A);
    }

    @FXML
    void openB() {
        documents.openPreset(Side.B);
    }

    @FXML
    void openLevel() {
        documents.openLevel();
    }

    @FXML
    void openTake() {
        documents.openTake();
    }

    @FXML
    void openWorkspace() {
        documents.openWorkspace();
    }

    @FXML
    void saveA() {
        documents.savePreset(Side.A);
    }

    @FXML
    void saveB() {
        documents.savePreset(Side.B);
    }

    @FXML
    void saveTake() {
        documents.saveTake();
    }

    @FXML
    void saveWorkspace() {
        documents.saveWorkspace();
    }

    @FXML
    void quit() {
        root.getScene().getWindow().hide();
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
        models.presets().swap();
    }

    @FXML
    void copyA() {
        models.presets().copyToOther(Side.A);
    }

    @FXML
    void copyB() {
        models.presets().copyToOther(Side.B);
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
}
