package dev.footwork.checks;

import dev.footwork.files.NamedTake;
import dev.footwork.geometry.Extent;
import dev.footwork.lab.Metric;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.Probe;
import dev.footwork.lab.ProbeGauge;
import dev.footwork.lab.ProbeResult;
import dev.footwork.lab.solve.Target;
import dev.footwork.lab.trial.Pace;
import dev.footwork.level.Level;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.replay.Ending;
import dev.footwork.replay.Take;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Turns what a preset does today into checks that hold for it, with room for small changes. */
public record Baseline(Settings settings, Level level, PressWindow window) {
    /** A wanted value may drift by this share. */
    private static final double DRIFT = 0.05;

    /** A take may end this many metres away, along each axis. */
    private static final double STRAY = 0.5;

    private static final int DIGITS = 3;
    private static final List<Metric> HEADLINES = List.of(Metric.APEX, Metric.AIR_TIME, Metric.TOP_SPEED);
    private static final List<Double> COMMON_RATES = List.of(30.0, 60.0, 120.0);

    /**
     * Makes the checks. A pinned probe is checked against its pin. If no metric is pinned, the apex, the air time and
     * the top speed are checked instead.
     */
    public List<Check> checks(List<Target> pins, List<Probe> probes, NamedTake take) {
        List<Target> targets = new ArrayList<>(pins);
        if (pins.stream().noneMatch(pin -> pin.gauge() instanceof Metric)) {
            targets.addAll(Target.keeping(settings, HEADLINES));
        }
        Stream<Check> unpinned = probes.stream()
                .filter(probe -> pins.stream()
                        .noneMatch(pin -> pin.gauge() instanceof ProbeGauge gauge
                                && gauge.probe().equals(probe)))
                .flatMap(probe -> of(probe).stream());
        return Stream.of(unpinned, targets.stream().map(Baseline::of), of(take).stream())
                .flatMap(checks -> checks)
                .toList();
    }

    /**
     * Checks that the jump is made at the slowest pace that makes it now, or that it stays impossible if no pace does.
     * Empty for a probe that cannot be run.
     */
    private Optional<Check> of(Probe probe) {
        Map<Pace, ProbeResult> results = probe.run(settings, level, window);
        for (Pace pace : Pace.BOTH) {
            double margin = Objects.requireNonNull(results.get(pace)).margin();
            if (margin >= 0) {
                return Optional.of(new Check.Makes(probe, List.of(pace), new PressWindow(window.toKeepOf(margin))));
            }
        }
        return results.values().stream().allMatch(ProbeResult::isMissed)
                ? Optional.of(new Check.Fails(probe, Pace.BOTH))
                : Optional.empty();
    }

    /** A limit is kept as it is, and a wanted value gets some room on both sides. */
    private static Check of(Target target) {
        double value = target.value();
        if (target.gauge() instanceof ProbeGauge gauge) {
            double least = target.relation() == Target.Relation.AT_LEAST ? value : 0;
            return target.isBarrier()
                    ? new Check.Fails(gauge.probe(), List.of(gauge.pace()))
                    : new Check.Makes(gauge.probe(), List.of(gauge.pace()), new PressWindow(least));
        }
        Range limits = switch (target.relation()) {
            case AT_LEAST -> new Range(value, Double.POSITIVE_INFINITY);
            case AT_MOST -> new Range(Double.NEGATIVE_INFINITY, value);
            case EQUALS ->
                new Range(Decimals.round((1 - DRIFT) * value, DIGITS), Decimals.round((1 + DRIFT) * value, DIGITS));
        };
        return new Check.Within(target.gauge().label(), (Metric) target.gauge(), limits);
    }

    /**
     * The take's start is fixed where it is now, so that moving the level's spawn later does not affect it. A take in
     * which the character respawns gives no check.
     */
    private Optional<Check> of(NamedTake named) {
        Take take = named.take().from(named.take().spawnIn(level));
        Ending ending = Ending.of(settings, level, take);
        if (ending.firstRespawn().isPresent()) {
            return Optional.empty();
        }
        Vector3d end = new Vector3d(ending.feet()).mul(100).round();
        return Optional.of(new Check.EndsIn(
                named.name(),
                new NamedTake(named.name(), take, Optional.empty()),
                new Extent(centimetresOff(end, -STRAY), centimetresOff(end, STRAY))));
    }

    /** The preset's own tick rate, and each common one at which all the checks hold. */
    public List<Double> ratesFor(List<Check> checks) {
        double own = settings.get(TimingSettings.TICK_RATE);
        return Stream.concat(Stream.of(own), COMMON_RATES.stream())
                .distinct()
                .filter(rate -> rate == own || holdAt(rate, checks))
                .sorted()
                .toList();
    }

    private boolean holdAt(double rate, List<Check> checks) {
        Subject atRate = new Subject(settings.with(TimingSettings.TICK_RATE, rate), level, window, checks);
        return checks.stream().allMatch(check -> check.judge(atRate).holds());
    }

    private static Vector3d centimetresOff(Vector3dc centimetres, double metres) {
        Vector3d moved = new Vector3d(100 * metres).add(centimetres);
        return moved.set(moved.x / 100, moved.y / 100, moved.z / 100);
    }
}
