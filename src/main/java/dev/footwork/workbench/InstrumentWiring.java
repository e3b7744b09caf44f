package dev.footwork.workbench;

import dev.footwork.workbench.charts.ChartBar;
import dev.footwork.workbench.charts.ChartMarks;
import dev.footwork.workbench.charts.ChartsPane;
import dev.footwork.workbench.charts.GameLegend;
import dev.footwork.workbench.lab.FeelPane;
import dev.footwork.workbench.lab.ProbeRows;
import dev.footwork.workbench.model.effect.Effects;
import dev.footwork.workbench.model.spring.LegsPreview;
import dev.footwork.workbench.model.view.SettingsPanelModel;
import dev.footwork.workbench.panes.Panes;
import dev.footwork.workbench.settings.SettingsPanel;
import dev.footwork.workbench.style.Skin;
import java.util.ArrayList;
import java.util.List;

/** The panes around the 3D views. They take longer to build than the views do, so they come after them. */
final class InstrumentWiring {
    final SettingsPanel settings;

    private final ChartsPane charts;
    private final FeelPane feel;
    private final Panes panes;

    InstrumentWiring(Models models, FileWiring files, Skin skin, Panes panes) {
        this.panes = panes;
        settings = settings(models);
        settings.onSearch(() -> panes.uncover(Panes.Part.SETTINGS));
        panes.fill(Panes.Part.SETTINGS, settings.root());
        charts = charts(models, files, skin, () -> panes.toggle(Panes.Part.CHARTS));
        feel = feel(models);
    }

    /** Styling all the panes takes as long as many frames, so each of these steps shows only a part of them. */
    List<Runnable> steps() {
        List<Runnable> steps = new ArrayList<>(settings.steps());
        // The first sections fill the panel, so the others can wait for the panes that are in sight.
        steps.add(1, () -> panes.fill(Panes.Part.CHARTS, charts));
        steps.add(2, () -> panes.fill(Panes.Part.METRICS, feel.root()));
        return steps;
    }

    void draw(double frameSeconds) {
        if (panes.shows(Panes.Part.CHARTS)) {
            charts.draw(frameSeconds);
        }
    }

    private static SettingsPanel settings(Models models) {
        SettingsPanelModel panel =
                new SettingsPanelModel(models.presets(), models.measurements(), models.preferences());
        return new SettingsPanel(
                panel,
                new LegsPreview(panel, models.threads()),
                new Effects(panel, models.player(), models.levels(), models.display(), models.threads()),
                models.notices());
    }

    private static ChartsPane charts(Models models, FileWiring files, Skin skin, Runnable fillWindow) {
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

    private static FeelPane feel(Models models) {
        ProbeRows probeRows = new ProbeRows(
                models.probes(),
                models.levels(),
                models.solving(),
                models.measurements(),
                models.tools(),
                models.review());
        return new FeelPane(models.measurements(), models.probes(), models.solving(), models.notices(), probeRows);
    }
}
