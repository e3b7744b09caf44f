package dev.footwork.lab;

import dev.footwork.lab.trial.JumpTrial;
import dev.footwork.lab.trial.Obstacle;
import dev.footwork.lab.trial.Pace;
import dev.footwork.lab.trial.RunTrial;
import dev.footwork.lab.trial.Technique;
import dev.footwork.lab.trial.Walkway;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.JumpSettings;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * The runs that one preset's metrics are read from. Each run is made once, when it is first needed. NaN stands for a
 * size that does not exist, or that took too many ticks to find. Each thread needs its own instance.
 */
public final class Trials {
    private static final double TAP_SECONDS = 0.05;

    private record Search(Obstacle obstacle, Technique technique, double window) {}

    final Settings settings;
    final ReachBudget budget = new ReachBudget();
    private final PressWindow window;
    private final Map<Double, JumpTrial> jumps = new HashMap<>();
    private final Map<Pace, RunTrial> runs = new EnumMap<>(Pace.class);
    private final Map<Search, OptionalDouble> sizes = new HashMap<>();
    private int unanswered;

    public Trials(Settings settings, PressWindow window) {
        this.settings = settings;
        this.window = window;
    }

    public double read(Gauge gauge) {
        return gauge instanceof ProbeGauge probe ? ProbeSearch.run(this, probe).margin() : ((Metric) gauge).read(this);
    }

    /** How often a size has been asked for that took too many ticks to find. */
    int unanswered() {
        return unanswered;
    }

    /** The preset's warnings, and one more if any size has gone unanswered. */
    List<Warning> warnings() {
        return Stream.concat(
                        Diagnosis.of(settings, held()).stream(),
                        Stream.of(ReachBudget.WARNING).filter(any -> unanswered > 0))
                .toList();
    }

    JumpTrial held() {
        return jump(Double.POSITIVE_INFINITY);
    }

    JumpTrial tapped() {
        return jump(TAP_SECONDS);
    }

    RunTrial run(Pace pace) {
        return runs.computeIfAbsent(pace, any -> new RunTrial(settings, pace));
    }

    Walkway walkway() {
        return new Walkway(settings, run(Pace.WALK));
    }

    double airControl() {
        return run(Pace.WALK).airControl(held());
    }

    /** The far side is {@code rise} metres higher. */
    double safeGap(Pace pace, double rise) {
        return largest(new Obstacle.Gap(rise), Technique.single(pace), window.seconds());
    }

    double maxGap(Pace pace, double rise) {
        return largest(new Obstacle.Gap(rise), Technique.single(pace), 0);
    }

    double limitGap(double rise) {
        return limit(new Obstacle.Gap(rise), Technique.AirJumps.FOR_DISTANCE);
    }

    double safeLedge() {
        return largest(new Obstacle.Ledge(), Technique.single(Pace.WALK), window.seconds());
    }

    double maxLedge() {
        return largest(new Obstacle.Ledge(), Technique.single(Pace.WALK), 0);
    }

    double limitLedge() {
        return limit(new Obstacle.Ledge(), Technique.AirJumps.FOR_HEIGHT);
    }

    private double limit(Obstacle obstacle, Technique.AirJumps use) {
        Technique.AirJumps airJumps = settings.get(JumpSettings.AIR_JUMPS) > 0 ? use : Technique.AirJumps.UNUSED;
        int before = unanswered;
        double largest = Stream.of(Pace.values())
                .mapToDouble(pace -> largest(obstacle, new Technique(pace, airJumps), 0))
                .filter(size -> !Double.isNaN(size))
                .max()
                .orElse(Double.NaN);
        // The pace that was not searched to its end may be the better one.
        return unanswered > before ? Double.NaN : largest;
    }

    private double largest(Obstacle obstacle, Technique technique, double seconds) {
        OptionalDouble size = sizes.computeIfAbsent(
                new Search(obstacle, technique, seconds),
                any -> new ReachSearch(this, obstacle, technique, seconds).largest());
        unanswered += size.isEmpty() ? 1 : 0;
        return size.orElse(Double.NaN);
    }

    private JumpTrial jump(double holdSeconds) {
        return jumps.computeIfAbsent(holdSeconds, any -> new JumpTrial(settings, holdSeconds));
    }
}
