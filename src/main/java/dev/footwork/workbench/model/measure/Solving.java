package dev.footwork.workbench.model.measure;

import dev.footwork.engines.Capability;
import dev.footwork.lab.Gauge;
import dev.footwork.lab.Metric;
import dev.footwork.lab.Probe;
import dev.footwork.lab.ProbeGauge;
import dev.footwork.lab.solve.Solution;
import dev.footwork.lab.solve.Solver;
import dev.footwork.lab.solve.Target;
import dev.footwork.lab.trial.Pace;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.jobs.Errand;
import dev.footwork.workbench.model.jobs.Errands;
import dev.footwork.workbench.model.presets.PresetEditor;
import dev.footwork.workspace.Pin;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;

/** Finds settings that meet each side's pins. A solve is one step to undo, with the pin that started it. */
public final class Solving {
    private record Answer(Solution solution, String news) {
        Answer(Side side, Solution solution) {
            this(solution, SolveNews.of(side, solution));
        }
    }

    private final PresetEditor presets;
    private final Measurements measurements;
    private final Probes probes;
    private final Pins pins;
    private final Errands errands;
    private final Notices notices;
    private final Shaping shaping;

    private final Map<Side, Errand> solves = new EnumMap<>(Side.class);

    public Solving(
            PresetEditor presets,
            Measurements measurements,
            Probes probes,
            Pins pins,
            Errands errands,
            Notices notices) {
        this.presets = presets;
        this.measurements = measurements;
        this.probes = probes;
        this.pins = pins;
        this.errands = errands;
        this.notices = notices;
        shaping = new Shaping(presets, measurements, this::holdingPins, notices, errands.threads());
        pins.targetsProperty().addListener((property, old, changed) -> stopWhereChanged(old, changed));
        presets.settingsProperty().addListener((property, old, changed) -> stopWhereChanged(old, changed));
    }

    public Shaping shaping() {
        return shaping;
    }

    public ReadOnlyObjectProperty<Sides<List<Target>>> pinsProperty() {
        return pins.targetsProperty();
    }

    public List<Target> pins(Side side) {
        return pinsProperty().get().get(side);
    }

    public Optional<Target> pinOn(Side side, Gauge gauge) {
        return pins(side).stream().filter(pin -> pin.gauge().equals(gauge)).findFirst();
    }

    public ProbeGauge gauge(Probe probe, Pace pace) {
        return pins.gauge(probe, pace);
    }

    /** Pins a typed value or limit, and solves for all the side's pins. An empty text unpins. */
    public void want(Side side, Gauge gauge, String text) {
        if (text.isBlank()) {
            unpin(side, gauge);
            return;
        }
        try {
            pinAndSolve(
                    side,
                    List.of(
                            gauge instanceof ProbeGauge probe
                                    ? Target.parse(probe, text)
                                    : Target.parse((Metric) gauge, text)));
        } catch (InvalidSettingException e) {
            notices.complain(e.getMessage());
        }
    }

    /** Adds the probes of these targets to the level, and pins the targets, as one step. */
    public void keep(Side side, List<Target> targets) {
        List<Probe> added = targets.stream()
                .map(target -> ((ProbeGauge) target.gauge()).probe())
                .filter(probe -> probes.all().stream().noneMatch(probe::hasEndsOf))
                .toList();
        presets.history().asOneStep(() -> {
            probes.setAll(Stream.concat(probes.all().stream(), added.stream()).toList());
            pins.add(side, targets);
        });
    }

    public void unpin(Side side, Gauge gauge) {
        pins.remove(side, gauge);
    }

    /** The pins go with their presets. */
    public void swapSides() {
        presets.history().asOneStep(() -> {
            presets.swap();
            pins.swap();
        });
    }

    /** Gives a side the clearance and the air time of the other, and keeps its other pins. */
    public void match(Side side) {
        List<Target> targets = Solver.matching(presets.settings().get(side.other()));
        if (targets.size() < 2) {
            notices.complain(side.other() + " has no jump to match. Mend its warnings first.");
            return;
        }
        pinAndSolve(side, targets);
    }

    public void solve(Side side) {
        solve(side, Runnable::run);
    }

    private void pinAndSolve(Side side, List<Target> targets) {
        List<Pin> before = pins.capture();
        pins.add(side, targets);
        solve(
                side,
                pins.capture().equals(before)
                        ? Runnable::run
                        : presets.history().sequel());
    }

    private void solve(Side side, Executor step) {
        stop(side);
        Preset preset = presets.slot(side).preset();
        Solver solver = new Solver(preset.settings(), pins(side), measurements.window());
        notices.dismissProblem();
        solves.put(
                side,
                errands.start(
                        "Solving " + side,
                        progress -> new Answer(side, solver.solveKeepingTheJump(Capability.freeIn(preset), progress)),
                        answer -> step.execute(() -> apply(side, answer.solution(), answer.news()))));
    }

    /** Whether a pin holds for the latest measurements. */
    public boolean holds(Side side, Target pin) {
        double value = pin.gauge() instanceof ProbeGauge gauge
                ? probes.reportOn(gauge.probe())
                        .map(report -> report.get(side, gauge.pace()).margin())
                        .orElse(Double.NaN)
                : read(side, (Metric) pin.gauge());
        return !Solution.Reading.of(pin, value, presets.settings().get(side)).isMissed();
    }

    private List<Target> holdingPins(Side side) {
        return pins(side).stream().filter(pin -> holds(side, pin)).toList();
    }

    private double read(Side side, Metric metric) {
        return measurements
                .resultsProperty(metric.group())
                .get()
                .get(side)
                .get(metric)
                .orElse(Double.NaN);
    }

    /** A solve is stopped when its side's settings or pins change, because its answer would be out of date. */
    private <T> void stopWhereChanged(Sides<T> old, Sides<T> now) {
        now.forEach((side, value) -> {
            if (!value.equals(old.get(side))) {
                stop(side);
            }
        });
    }

    private void stop(Side side) {
        Optional.ofNullable(solves.remove(side)).ifPresent(Errand::cancel);
    }

    private void apply(Side side, Solution solution, String changes) {
        presets.edit(List.of(side), any -> solution.settings());
        if (solution.isMet()) {
            notices.inform(changes.isEmpty() ? side + " meets its pins as it is." : changes);
            return;
        }
        String misses = String.join(" ", solution.misses());
        notices.inform(changes);
        notices.complain(misses
                + (changes.isEmpty()
                        ? " No setting brings " + side + " nearer."
                        : " " + side + " now has the nearest settings; undo takes them back."));
    }
}
