package dev.footwork.workbench.menus;

import dev.footwork.replay.Side;
import dev.footwork.workbench.documents.PresetFiles;
import dev.footwork.workbench.model.History;
import dev.footwork.workbench.model.measure.Solving;
import dev.footwork.workbench.style.Views;
import javafx.fxml.FXML;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;

/** The Edit menu. */
public final class EditMenu {
    public final Menu root;

    private final History history;
    private final Solving solving;
    private final PresetFiles presetFiles;
    private final Runnable find;

    @FXML
    private MenuItem undo;

    @FXML
    private MenuItem redo;

    public EditMenu(History history, Solving solving, PresetFiles presetFiles, Runnable find) {
        this.history = history;
        this.solving = solving;
        this.presetFiles = presetFiles;
        this.find = find;
        root = Views.load(this, Menu.class);
        undo.disableProperty().bind(history.nothingToUndo());
        redo.disableProperty().bind(history.nothingToRedo());
    }

    @FXML
    void undo() {
        history.undo();
    }

    @FXML
    void redo() {
        history.redo();
    }

    @FXML
    void findSetting() {
        find.run();
    }

    @FXML
    void swapSides() {
        solving.swapSides();
    }

    @FXML
    void copyA() {
        presetFiles.copyToOther(Side.A);
    }

    @FXML
    void copyB() {
        presetFiles.copyToOther(Side.B);
    }
}
