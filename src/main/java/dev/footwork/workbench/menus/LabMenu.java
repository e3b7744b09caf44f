package dev.footwork.workbench.menus;

import dev.footwork.replay.Side;
import dev.footwork.workbench.documents.CheckFiles;
import dev.footwork.workbench.documents.ReportFiles;
import dev.footwork.workbench.model.measure.Solving;
import dev.footwork.workbench.model.view.LevelTools;
import dev.footwork.workbench.style.Views;
import javafx.fxml.FXML;
import javafx.scene.control.Menu;

/** The Lab menu. */
public final class LabMenu {
    public final Menu root;

    private final LevelTools tools;
    private final Solving solving;
    private final Runnable showSweeps;

    @FXML
    private Menu sheet;

    @FXML
    private Menu writeChecks;

    @FXML
    private Menu runChecks;

    public LabMenu(LevelTools tools, Solving solving, ReportFiles reports, CheckFiles checks, Runnable showSweeps) {
        this.tools = tools;
        this.solving = solving;
        this.showSweeps = showSweeps;
        root = Views.load(this, Menu.class);
        FileMenu.offerSides(sheet, reports::writeSheet);
        FileMenu.offerSides(writeChecks, checks::writeChecks);
        FileMenu.offerSides(runChecks, checks::runChecks);
    }

    @FXML
    void toggleProbeTool() {
        tools.toggle(LevelTools.Tool.PROBE);
    }

    @FXML
    void toggleReachTool() {
        tools.toggle(LevelTools.Tool.REACH);
    }

    @FXML
    void matchA() {
        solving.match(Side.B);
    }

    @FXML
    void matchB() {
        solving.match(Side.A);
    }

    @FXML
    void sweep() {
        showSweeps.run();
    }
}
