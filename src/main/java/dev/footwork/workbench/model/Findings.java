package dev.footwork.workbench.model;

import dev.footwork.checks.Baseline;
import dev.footwork.checks.Check;
import dev.footwork.checks.Checklist;
import dev.footwork.files.LevelSource;
import dev.footwork.files.NamedTake;
import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.Probe;
import dev.footwork.lab.solve.Target;
import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.report.Comparison;
import dev.footwork.report.Tally;
import dev.footwork.report.chart.ChartPicture;
import dev.footwork.report.chart.Line;
import java.util.List;
import java.util.function.Supplier;

/**
 * Makes reports and checks of what the window shows. Each takes what it needs at once, and leaves the measuring to
 * whichever thread asks for the result.
 */
public record Findings(Models models) {
    public Supplier<Comparison> comparison() {
        models.review().paused();
        Sides<Preset> presets = Sides.of(models.presets()::titled);
        Sides<Line> sides = models.charts().sides(models.player().settledTraces());
        ChartPicture picture = models.charts().picture(sides);
        Tally tally = models.trial().tally();
        PressWindow window = models.measurements().window();
        return () -> new Comparison(
                presets,
                presets.map(preset -> Measurement.of(preset.settings(), window, Metric.ALL)),
                sides,
                picture,
                tally);
    }

    /** A side's pins, the probes and the take, as checks on the preset of that name or path. */
    public Supplier<Checklist> checklist(Side side, String preset) {
        Baseline baseline = new Baseline(
                models.presets().settings().get(side),
                models.levels().level(),
                models.measurements().window());
        List<Target> pins = models.solving().pins(side);
        List<Probe> probes = models.probes().all();
        NamedTake take = models.review().paused();
        LevelSource level = models.levels().source();
        return () -> {
            List<Check> checks = baseline.checks(pins, probes, take);
            return new Checklist(preset, level, baseline.ratesFor(checks), baseline.window(), checks);
        };
    }
}
