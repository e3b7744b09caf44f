package dev.footwork.lab.solve;

import dev.footwork.geometry.Progress;
import dev.footwork.lab.Health;
import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.Trials;
import dev.footwork.lab.Warning;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fits a jump to some targets while its other figures are held, and accepts no result that has a new fault. */
final class Reshaping {
    /** The factors on the damping that are tried, in order, while the landing has gained a bounce. */
    private static final List<Double> FIRMER_LANDINGS = List.of(1.0, 1.15, 1.3, 1.6, 2.0, 3.0);

    private static final int DAMPING_DIGITS = 3;

    /** Each of these changes its own figure and leaves the rest of the jump alone, so they are tried first. */
    private static final Set<NumberSetting> APART =
            Set.of(LegSettings.DAMPING, GravitySettings.FALL_SCALE, WalkSettings.AIR_ACCELERATION);

    private final Solver problem;
    private final Predicate<Setting<?>> free;
    private final Measurement before;
    private final Set<Metric> decided;
    private final Holds holds;

    Reshaping(Solver problem, Predicate<Setting<?>> free) {
        this(problem, free, Holds.around(decidedBy(problem), problem.start(), free));
    }

    private Reshaping(Solver problem, Predicate<Setting<?>> free, Holds holds) {
        this.problem = problem;
        this.free = free;
        before = landingOf(problem.start());
        decided = decidedBy(problem);
        this.holds = holds;
    }

    Reshaping withSoftAirTime() {
        return new Reshaping(problem, free, holds.withSoftAirTime());
    }

    /** A jump that never lands, or is unstable, has no figures worth holding. */
    boolean hasAJumpToKeep() {
        return before.health() == Health.SOUND && before.get(Metric.BOUNCES).isPresent();
    }

    /** Searches from a guess, with as few settings as will do. The targets must be on the problem's gauges. */
    Optional<Settings> fit(List<Target> targets, Settings guess, Progress progress) {
        return leverSets().stream()
                .flatMap(levers -> fitWith(levers, targets, guess, progress).stream())
                .findFirst();
    }

    private Optional<Settings> fitWith(
            List<NumberSetting> levers, List<Target> targets, Settings guess, Progress progress) {
        boolean followsStiffness = free.test(LegSettings.DAMPING) && !levers.contains(LegSettings.DAMPING);
        Settings latest = guess;
        for (double factor : FIRMER_LANDINGS) {
            LeverSpace space = new LeverSpace(dampedBy(factor), levers, followsStiffness);
            Fitting.Candidate found = new Fitting(space, targets, holds, problem.window(), progress).from(latest);
            if (!found.isNearEnough()) {
                break;
            }
            latest = found.settings();
            Measurement after = landingOf(latest);
            if (!bouncesMore(after)) {
                return Optional.of(latest).filter(any -> !hasNewFault(after));
            }
            if (!followsStiffness) {
                break;
            }
        }
        return Optional.empty();
    }

    private Settings dampedBy(double factor) {
        double damping = Decimals.round(factor * problem.start().get(LegSettings.DAMPING), DAMPING_DIGITS);
        return factor == 1
                ? problem.start()
                : problem.start().with(LegSettings.DAMPING, LeverSpace.legal(LegSettings.DAMPING, damping));
    }

    private boolean bouncesMore(Measurement after) {
        return !decided.contains(Metric.BOUNCES)
                && after.get(Metric.BOUNCES).orElse(0)
                        > before.get(Metric.BOUNCES).orElse(0);
    }

    /**
     * Bounces are counted apart. Once the real apex is the one that was asked for, it does not matter that the height
     * setting differs from it.
     */
    private boolean hasNewFault(Measurement after) {
        return after.health() != Health.SOUND
                || after.warnings().stream()
                        .map(Warning::setting)
                        .filter(setting -> !setting.equals(LegSettings.DAMPING) && !setting.equals(JumpSettings.HEIGHT))
                        .anyMatch(setting ->
                                before.warnings().stream().map(Warning::setting).noneMatch(setting::equals));
    }

    /** The sets of settings to try, from the one that disturbs least. */
    private List<List<NumberSetting>> leverSets() {
        List<NumberSetting> own = firstLevers(problem.targets().stream());
        List<NumberSetting> apart = own.stream().filter(APART::contains).toList();
        List<NumberSetting> flight = Stream.of(own, Levers.ofFlight(decided), firstLevers(holds.soft().stream()))
                .flatMap(List::stream)
                .filter(lever -> !lever.equals(LegSettings.DAMPING))
                .toList();
        List<NumberSetting> legs = Levers.join(flight, List.of(LegSettings.STIFFNESS));
        List<NumberSetting> further = decided.stream()
                .sorted()
                .flatMap(metric -> Levers.of(metric).further().stream())
                .toList();
        return Stream.of(apart, flight, legs, Levers.join(legs, apart, further))
                .map(this::usable)
                .filter(levers -> !levers.isEmpty())
                .distinct()
                .toList();
    }

    private static List<NumberSetting> firstLevers(Stream<Target> targets) {
        return targets.flatMap(target -> Levers.of(target.gauge()).first().stream())
                .toList();
    }

    private List<NumberSetting> usable(List<NumberSetting> levers) {
        return levers.stream()
                .distinct()
                .filter(lever -> Levers.isLive(lever, problem.start()) && free.test(lever))
                .toList();
    }

    /** A limit that holds already leaves its figure undecided, so that figure is held like any other. */
    private static Set<Metric> decidedBy(Solver problem) {
        Trials trials = new Trials(problem.start(), problem.window());
        return problem.targets().stream()
                .filter(Target::isOnTheJump)
                .filter(target ->
                        target.relation() == Target.Relation.EQUALS || !target.isMetBy(trials.read(target.gauge())))
                .map(target -> (Metric) target.gauge())
                .collect(Collectors.toSet());
    }

    private static Measurement landingOf(Settings settings) {
        return Measurement.of(settings, PressWindow.DEFAULT, List.of(Metric.BOUNCES));
    }
}
