package dev.footwork.lab;

import dev.footwork.lab.trial.JumpTrial;
import dev.footwork.lab.trial.MoveTrial;
import dev.footwork.lab.trial.Obstacle;
import dev.footwork.lab.trial.Pace;
import dev.footwork.lab.trial.RunTrial;
import dev.footwork.lab.trial.Tactics;
import dev.footwork.lab.trial.Technique;
import dev.footwork.lab.trial.Walkway;
import dev.footwork.lab.trial.WallTrial;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.DashSettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.MoveSwitch;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The runs that one preset's metrics are read from. Each run is made once, when it is first needed. NaN stands for a
 * size that does not exist, or that took too many ticks to find. Each thread needs its own instance.
 */
public final class Trials {
    private static final double TAP_SECONDS = 0.05;

    private record Search(Obstacle obstacle, List<Technique> techniques, double window) {}

    final Settings settings;
    final ReachBudget budget = new ReachBudget();
    final PressWindow window;

    /** Searches with moves take many more ticks, and must not use up those of the plain jump. */
    private final ReachBudget movesBudget = new ReachBudget();

    private final Map<Double, JumpTrial> jumps = new HashMap<>();
    private final Map<Pace, RunTrial> runs = new EnumMap<>(Pace.class);
    private final Map<Search, OptionalDouble> sizes = new HashMap<>();
    private OptionalDouble wallGain = OptionalDouble.empty();
    private int unanswered;

    public Trials(Settings settings, PressWindow window) {
        this.settings = settings;
        this.window = window;
    }

    public double read(Gauge gauge) {
        return gauge instanceof ProbeGauge probe ? ProbeChoice.run(this, probe).margin() : ((Metric) gauge).read(this);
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

    public RunTrial run(Pace pace) {
        return runs.computeIfAbsent(pace, any -> new RunTrial(settings, pace));
    }

    public Walkway walkway() {
        return new Walkway(settings, run(Pace.WALK));
    }

    MoveTrial moves() {
        return new MoveTrial(settings);
    }

    WallTrial walls() {
        return new WallTrial(settings);
    }

    double lowestRoof() {
        return Walkway.ducked(settings, run(Pace.WALK)).lowestCeiling();
    }

    double gainOnOneWall() {
        if (wallGain.isEmpty()) {
            wallGain = OptionalDouble.of(MoveSwitch.WALL_JUMP.isOn(settings) ? walls().gainOnOneWall() : 0);
        }
        return wallGain.getAsDouble();
    }

    boolean climbsOneWall() {
        return gainOnOneWall() > 0;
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

    /** The widest level gap for one jump without sprinting, and one move. */
    double gapWith(MoveSwitch move) {
        return largest(new Obstacle.Gap(0), walking(Tactics.using(List.of(move), settings)), 0);
    }

    /** A dash is safe at the top of the jump, where its timing matters least. Without air dashes it comes first. */
    double safeGapWith(MoveSwitch move) {
        Tactics.Style style =
                settings.get(DashSettings.AIR_DASHES) > 0 ? Tactics.Style.USUAL : Tactics.Style.DASH_FIRST;
        Tactics easiest = new Tactics(List.of(move), Tactics.AirDash.EARLY, style);
        return largest(new Obstacle.Gap(0), walking(List.of(easiest)), window.seconds());
    }

    /** The press may fall anywhere within so many seconds. */
    double ledgeWithGrab(double seconds) {
        return largest(new Obstacle.Ledge(), walking(Tactics.using(List.of(MoveSwitch.LEDGE), settings)), seconds);
    }

    private static List<Technique> walking(List<Tactics> ways) {
        return ways.stream()
                .map(tactics -> new Technique(Pace.WALK, Technique.AirJumps.UNUSED, tactics))
                .toList();
    }

    /** There is no limit for a character that can climb one wall, because even a gap's far side is a wall. */
    private double limit(Obstacle obstacle, Technique.AirJumps use) {
        if (climbsOneWall()) {
            return Double.NaN;
        }
        Technique.AirJumps airJumps = settings.get(JumpSettings.AIR_JUMPS) > 0 ? use : Technique.AirJumps.UNUSED;
        int before = unanswered;
        DoubleStream plain = Stream.of(Pace.values())
                .mapToDouble(pace -> largest(obstacle, new Technique(pace, airJumps, Tactics.NONE), 0));
        double largest = DoubleStream.concat(plain, DoubleStream.of(limitWithMoves(obstacle, airJumps)))
                .filter(size -> !Double.isNaN(size))
                .max()
                .orElse(Double.NaN);
        // The technique that was not searched to its end may be the better one.
        return unanswered > before ? Double.NaN : largest;
    }

    private double limitWithMoves(Obstacle obstacle, Technique.AirJumps airJumps) {
        List<Tactics> ways = Tactics.usingAll(settings);
        Stream<Tactics> drops = ways.stream()
                .filter(tactics -> obstacle instanceof Obstacle.Gap && tactics.uses(MoveSwitch.WALL_JUMP))
                .map(tactics -> tactics.in(Tactics.Style.DROP_FIRST));
        List<Technique> techniques = Stream.concat(ways.stream(), drops.distinct())
                .flatMap(tactics ->
                        Stream.of(Pace.SPRINT, Pace.WALK).map(pace -> new Technique(pace, airJumps, tactics)))
                .toList();
        return largest(obstacle, techniques, 0);
    }

    private double largest(Obstacle obstacle, Technique technique, double seconds) {
        return largest(new Search(obstacle, List.of(technique), seconds), budget);
    }

    private double largest(Obstacle obstacle, List<Technique> withMoves, double seconds) {
        return largest(new Search(obstacle, withMoves, seconds), movesBudget);
    }

    private double largest(Search search, ReachBudget ticks) {
        OptionalDouble size = sizes.computeIfAbsent(
                search,
                any -> new ReachSearch(this, search.obstacle(), search.window(), ticks).largest(search.techniques()));
        unanswered += size.isEmpty() ? 1 : 0;
        return size.orElse(Double.NaN);
    }

    private JumpTrial jump(double holdSeconds) {
        return jumps.computeIfAbsent(holdSeconds, any -> new JumpTrial(settings, holdSeconds));
    }
}
