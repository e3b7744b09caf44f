package dev.footwork.workbench;

import dev.footwork.workbench.charts.ChartBar;
import dev.footwork.workbench.charts.ChartMarks;
import dev.footwork.workbench.charts.ChartsPane;
import dev.footwork.workbench.charts.GameLegend;
import dev.footwork.workbench.style.Skin;

/** Builds the charts, and hands them the models that they use. */
final class ChartWiring {
    private ChartWiring() {}

    static ChartsPane pane(Models models, FileWiring files, Skin skin, Runnable fillWindow) {
        ChartMarks marks = new ChartMarks(
                models.player(),
                models.display().lit(),
                models.measurements(),
                models.solving().shaping());
        ChartBar bar = new ChartBar(models.charts(), files.reports::export, fillWindow);
        GameLegend legend = new GameLegend(
                models.charts().gameProperty(), models.recordings().gapProperty(), models.fits());
        return new ChartsPane(models.player(), models.charts(), legend, skin.palette(), bar, marks);
    }
}
