package dev.footwork.workbench.model.view;

import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.lab.PressWindow;
import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Sides;
import dev.footwork.replay.Trace;
import dev.footwork.report.Comparison;
import dev.footwork.report.Tally;
import dev.footwork.report.chart.ChartPicture;
import dev.footwork.report.chart.Line;
import dev.footwork.workbench.model.measure.Measurements;
import dev.footwork.workbench.model.play.BlindTrial;
import dev.footwork.workbench.model.play.Player;
import dev.footwork.workbench.model.play.Review;
import dev.footwork.workbench.model.presets.PresetEditor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Makes the report that compares A with B as the window shows them. */
public final class Comparisons {
    private final PresetEditor presets;
    private final Measurements measurements;
    private final Player player;
    private final Review review;
    private final ChartModel charts;
    private final BlindTrial trial;

    public Comparisons(
            PresetEditor presets,
            Measurements measurements,
            Player player,
            Review review,
            ChartModel charts,
            BlindTrial trial) {
        this.presets = presets;
        this.measurements = measurements;
        this.player = player;
        this.review = review;
        this.charts = charts;
        this.trial = trial;
    }

    /** Pauses, and captures as soon as any rerun has ended, so that the UI thread has none to do. */
    public void whenCaptured(Consumer<Supplier<Comparison>> receiver) {
        review.paused();
        player.whenSettled(traces -> receiver.accept(capture(traces)));
    }

    /** Reads the models at once, and leaves the slow measuring to whichever thread calls the supplier. */
    private Supplier<Comparison> capture(Sides<Trace> traces) {
        Sides<Preset> titled = Sides.of(presets::titled);
        Sides<Line> sides = charts.sides(traces);
        ChartPicture picture = charts.picture(sides);
        Tally tally = trial.tally();
        PressWindow window = measurements.window();
        return () -> new Comparison(
                titled,
                titled.map(preset -> Measurement.of(preset.settings(), window, Metric.ALL)),
                sides,
                picture,
                tally);
    }
}
