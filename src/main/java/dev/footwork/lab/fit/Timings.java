package dev.footwork.lab.fit;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Range;
import java.util.Map;
import java.util.stream.Stream;
import java.util.function.UnaryOperator;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.settings.Setting;
import java.util.List;
import java.util.stream.IntStream;
/** Tries the tick rates and the orders of a tick that engines use, and a take's times as they stand. */
final class Timings {
    static final List<Setting<?>> SETTINGS = List.of(TimingSettings.INTEGRATION, TimingSettings.TICK_RATE);

    private static final List<Double> USUAL_RATES = List.of(60.0, 50.0, 30.0, 120.0);

    /** The rates that are slow enough to leave a ripple, and how finely they are searched. */
    private static final Range SLOW_RATES = new Range(10, 45);

    private static final double RATE_STEP = 0.1;

    /** Rows that are this near to evenly spaced, as a share of their spacing, may be a game's ticks. */
    private static final double EVEN = 0.02;

    /** The best guesses for the heights and for the path. */
    record Both(Search.Scored<Hop> jump, Search.Scored<Stretch> walk) {
        Settings settings() {
            return walk.guess().settings();
        }
    }

    private final Search<Hop> jumps;
    private final Search<Stretch> walks;
    private final Freedom freedom;
    private final Effort effort;
    private final Footage footage;

    Timings(Search<Hop> jumps, Search<Stretch> walks, Freedom freedom, Effort effort, Footage footage) {
        this.jumps = jumps;
        this.walks = walks;
        this.freedom = freedom;
        this.effort = effort;
        this.footage = footage;
    }

    /** The walk's guess with the jump's settings, which include gravity and the timing. */
    static Guess<Stretch> under(Search.Scored<Stretch> walk, Search.Scored<Hop> jump) {
        Settings merged = jump.guess().settings();
        for (Setting<?> setting : WalkIdeas.SETTINGS) {
            merged = merged.withValueOf(setting, walk.guess().settings());
        }
        return walk.guess().with(merged);
    }

    /** It gives back the very same guesses if no other timing does better. */
    Both choose(Both first, UnaryOperator<Search.Scored<Hop>> growJump) {
        Both best = first;
        if (footage.take.isPresent()) {
            best = better(best, search(retimed(pinned(first), first.settings())));
        }
        if (isExplained(best)) {
            return best;
        }
        best = search(best);
        if (TimingSettings.isExact(best.settings()) && !jumps.explains(best.jump)) {
            // Some of what a script does shows only in a stepped motor, and may be all that speaks for one.
            Settings stepped =
                    best.settings().with(TimingSettings.INTEGRATION, TimingSettings.Integration.JUMP_THEN_GRAVITY);
            best = better(best, regrow(retimed(best, stepped), growJump, walks::polish));
        }
        return best;
    }

    /** A setting that stood in for the timing may be needless now, and another may show. */
    Both regrow(Both both, UnaryOperator<Search.Scored<Hop>> growJump, UnaryOperator<Search.Scored<Stretch>> growWalk) {
        Search.Scored<Hop> jump = growJump.apply(jumps.polish(both.jump));
        return new Both(jump, growWalk.apply(walks.trial(under(both.walk, jump))));
    }

    private Both pinned(Both both) {
        return new Both(
                jumps.score(both.jump.guess().changing(Hop::pinned)),
                walks.score(both.walk.guess().changing(Stretch::pinned)));
    }

    /** First the rate, then the order at that rate, and then the rate again if the order has changed. */
    private Both search(Both first) {
        Both best = among(first, TimingSettings.TICK_RATE, rates(first));
        Both ordered = among(best, TimingSettings.INTEGRATION, TimingSettings.INTEGRATION.choices());
        return ordered == best ? best : among(ordered, TimingSettings.TICK_RATE, rates(first));
    }

    private <T> Both among(Both first, Setting<T> setting, List<T> values) {
        Both best = first;
        for (T value : values) {
            if (freedom.varies(setting) && !value.equals(first.settings().get(setting)) && !effort.isSpent()) {
                best = better(best, retimed(first, first.settings().with(setting, value)));
            }
        }
        return best;
    }

    private List<Double> rates(Both both) {
        Series rows = footage.heights;
        boolean isEven = IntStream.range(1, rows.size())
                .allMatch(row -> Math.abs((rows.time(row) - rows.time(row - 1)) / rows.spacing() - 1) < EVEN);
        Stream<Double> ofRows = Stream.of(Math.rint(1 / rows.spacing()))
                .filter(rate -> isEven && TimingSettings.TICK_RATE.accepts(rate));
        return Stream.of(ofRows, isEven ? Stream.<Double>empty() : rippleRate(both.jump), USUAL_RATES.stream())
                .flatMap(rates -> rates)
                .distinct()
                .toList();
    }

    /** A game that ticks slowly draws straight lines between its ticks, and so the misses ripple at its rate. */
    private Stream<Double> rippleRate(Search.Scored<Hop> jump) {
        if (jumps.explains(jump)) {
            return Stream.empty();
        }
        Series misses = new Series(
                jump.guess().episodes().stream()
                        .flatMapToDouble(hop -> hop.flight().samples().times())
                        .toArray(),
                jump.guess().misses(effort));
        return IntStream.range(0, (int) (SLOW_RATES.length() / RATE_STEP))
                .mapToObj(step -> SLOW_RATES.min() + step * RATE_STEP)
                .map(rate -> Map.entry(rate, misses.rippleAt(rate)))
                .max(Map.Entry.comparingByValue())
                .map(strongest -> Decimals.round(strongest.getKey(), 3))
                .stream();
    }

    private Both retimed(Both both, Settings timing) {
        Guess<Hop> guess = both.jump.guess();
        for (Setting<?> setting : SETTINGS) {
            guess = guess.fixing(setting, timing);
        }
        Search.Scored<Hop> jump = jumps.trial(jumps.loosen(guess));
        return new Both(jump, walks.trial(walks.loosen(under(both.walk, jump))));
    }

    private boolean isExplained(Both both) {
        return jumps.explains(both.jump) && walks.explains(both.walk);
    }

    private Both better(Both one, Both other) {
        return score(other) < score(one) ? other : one;
    }

    /** Timing changes every figure of a preset, so it has to explain twice as much as another setting. */
    private double score(Both both) {
        return both.jump.score()
                + both.walk.score()
                + 2 * Search.SETTING_PRICE * freedom.complexityOf(both.settings(), SETTINGS);
    }
}
