package dev.footwork.workbench.menus;

import dev.footwork.workbench.model.Preferences;
import dev.footwork.workbench.model.play.Pilot;
import dev.footwork.workbench.model.view.ChartModel;
import dev.footwork.workbench.model.view.Display;
import dev.footwork.workbench.model.view.LevelTools;
import dev.footwork.workbench.style.Views;
import javafx.fxml.FXML;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.RadioMenuItem;

/** The View menu. */
public final class ViewMenu {
    public final Menu root;

    private final Display display;
    private final Pilot pilot;
    private final LevelTools tools;
    private final ChartModel charts;

    @FXML
    private CheckMenuItem lockItem;

    @FXML
    private CheckMenuItem overlayItem;

    @FXML
    private RadioMenuItem darkTheme;

    @FXML
    private RadioMenuItem lightTheme;

    public ViewMenu(Display display, Pilot pilot, LevelTools tools, ChartModel charts, Preferences preferences) {
        this.display = display;
        this.pilot = pilot;
        this.tools = tools;
        this.charts = charts;
        root = Views.load(this, Menu.class);
        lockItem.selectedProperty().bindBidirectional(pilot.lockedProperty());
        overlayItem.selectedProperty().bindBidirectional(display.overlay());
        lightTheme.selectedProperty().bindBidirectional(preferences.lightThemeProperty());
        lightTheme.selectedProperty().subscribe(light -> darkTheme.setSelected(!light));
    }

    @FXML
    void nextLayout() {
        display.nextLayout();
    }

    @FXML
    void nextCamera() {
        pilot.nextCamera();
    }

    @FXML
    void toggleSpawnTool() {
        tools.toggle(LevelTools.Tool.SPAWN);
    }

    @FXML
    void toggleRuler() {
        tools.toggle(LevelTools.Tool.RULER);
    }

    @FXML
    void toggleBlocks() {
        tools.toggle(LevelTools.Tool.BLOCKS);
    }

    @FXML
    void zoomIn() {
        charts.zoomAtCursor(0.5);
    }

    @FXML
    void zoomOut() {
        charts.zoomAtCursor(2);
    }
}
