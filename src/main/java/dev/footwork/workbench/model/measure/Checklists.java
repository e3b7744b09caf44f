package dev.footwork.workbench.model.measure;

import dev.footwork.checks.Baseline;
import dev.footwork.checks.Check;
import dev.footwork.checks.Checklist;
import dev.footwork.files.LevelSource;
import dev.footwork.files.NamedTake;
import dev.footwork.lab.Probe;
import dev.footwork.lab.solve.Target;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.play.Levels;
import dev.footwork.workbench.model.play.Review;
import dev.footwork.workbench.model.presets.PresetEditor;
import java.util.List;
import java.util.function.Supplier;

/** Turns a side's pins, the level's probes and the take under review into checks. */
public final class Checklists {
    private final PresetEditor presets;
    private final Measurements measurements;
    private final Levels levels;
    private final Probes probes;
    private final Solving solving;
    private final Review review;

    public Checklists(
            PresetEditor presets,
            Measurements measurements,
            Levels levels,
            Probes probes,
            Solving solving,
            Review review) {
        this.presets = presets;
        this.measurements = measurements;
        this.levels = levels;
        this.probes = probes;
        this.solving = solving;
        this.review = review;
    }

    /**
     * Reads the models at once, and leaves the slow measuring to whichever thread calls the supplier.
     *
     * @param preset the name or path by which the checks will find the preset
     */
    public Supplier<Checklist> capture(Side side, String preset) {
        Baseline baseline = new Baseline(presets.settings().get(side), levels.level(), measurements.window());
        List<Target> pins = solving.pins(side);
        List<Probe> probed = probes.all();
        NamedTake take = review.paused();
        LevelSource level = levels.source();
        return () -> {
            List<Check> checks = baseline.checks(pins, probed, take);
            return new Checklist(preset, level, baseline.ratesFor(checks), baseline.window(), checks);
        };
    }
}
