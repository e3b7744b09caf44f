package dev.footwork.lab.fit;

import dev.footwork.lab.fit.motion.Series;
import dev.footwork.lab.fit.play.Effort;
import dev.footwork.lab.fit.play.Hop;
import dev.footwork.lab.fit.play.Stretch;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.TimingSettings;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tries the tick rates and the orders of a tick that engines use, and a take's times as they stand. */
final class Timings {
    static final List<Setting<?>> SETTINGS = List.of(TimingSettings.INTEGRATION, TimingSettings.TICK_RATE);

    /** Timing changes every figure of a preset, so it has to explain twice as much as another setting. */
    private static final double PRICE = 2 * Search.SETTING_PRICE;

    private static final List<Double> USUAL_RATES = List.of(60.0, 50.0, 30.0, 120.0);

    /** The rates that are slow enough to leave corners, and the ratios in which they are tried, roughly and finely. */
    private static final Range SLOW_RATES = new Range(10, 110);

    private static final double RATE_RATIO = 1.02;
    private static final double FINE_RATE_RATIO = 1.004;

    /** Exact rows that are this near to evenly spaced, as a share of their spacing, may be a game's ticks. */
    private static final double EVEN = 0.02;

    /** The best guesses for the heights and for the path. */
    record Both(Search.Scored<Hop> jump, Search.Scored<Stretch> walk) {
        Settings settings() {
            return walk.guess().settings();
        }

        double misfit() {
            return jump.misfit() + walk.misfit();
        }

        double score() {
            return jump.score() + walk.score();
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

    /**
     * A setting that stood in for the timing may be needless after it, and another may show, so it has them regrown.
     */
    Both choose(Both first, UnaryOperator<Both> regrow) {
        Both best = tryPinning(first);
        if (isSettled(best) || effort.isOverdrawn()) {
            return best;
        }
        best = search(best);
        if (TimingSettings.isExact(best.settings()) && !isSettled(best) && freedom.varies(TimingSettings.INTEGRATION)) {
            // Some of what a script does shows only in a stepped motor, and may be all that speaks for one.
            Both regrown = regrow.apply(retimed(best, stepped(best.settings())));
            effort.allow(0.2);
            return tryPinning(better(best, isSettled(regrown) ? regrown : search(regrown)));
        }
        return best.equals(first) ? first : tryPinning(better(best, regrow.apply(best)));
    }

    /**
     * Exact rows at an even rate are a game's own ticks. If they are not yet matched, its timing is worth a search of
     * its own, since stiff legs need quite other values under it.
     */
    Optional<Freedom> ofTheGame(Both both) {
        boolean isWorthIt = rowRate().isPresent()
                && !isSettled(both)
                && (TimingSettings.isExact(both.settings())
                        || !rowRate().equals(Optional.of(both.settings().get(TimingSettings.TICK_RATE))))
                && freedom.varies(TimingSettings.INTEGRATION);
        return isWorthIt ? Optional.of(freedom.holding(SETTINGS, stepped(both.settings()))) : Optional.empty();
    }

    private Settings stepped(Settings settings) {
        Settings stepped = settings.with(TimingSettings.INTEGRATION, TimingSettings.Integration.JUMP_THEN_GRAVITY);
        return rowRate()
                .filter(rate -> freedom.varies(TimingSettings.TICK_RATE))
                .map(rate -> stepped.with(TimingSettings.TICK_RATE, rate))
                .orElse(stepped);
    }

    /** Holds the input to the take's times, under the timing that suits them best, if that does as well. */
    private Both tryPinning(Both both) {
        Both pinned = pinned(both);
        if (pinned.jump.guess().equals(both.jump.guess()) && pinned.walk.guess().equals(both.walk.guess())) {
            return both;
        }
        effort.allow(0.12);
        return better(both, search(retimed(pinned, both.settings())));
    }

    private Both pinned(Both both) {
        return new Both(
                jumps.score(both.jump.guess().changing(Hop::pinned)),
                walks.score(both.walk.guess().changing(Stretch::pinned)));
    }

    /** First the rate, then the order at that rate, and then the rate again if the order has changed. */
    private Both search(Both first) {
        List<Double> rates = rates(first);
        Both best = among(first, TimingSettings.TICK_RATE, rates);
        Both ordered = among(best, TimingSettings.INTEGRATION, TimingSettings.INTEGRATION.choices());
        return ordered.equals(best) ? best : among(ordered, TimingSettings.TICK_RATE, rates);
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
        Stream<Double> seen = rowRate().map(Stream::of).orElseGet(() -> rateOfTheCorners(both.jump));
        return Stream.concat(seen, USUAL_RATES.stream()).distinct().toList();
    }

    private Optional<Double> rowRate() {
        Series rows = footage.heights;
        boolean isEven = IntStream.range(1, rows.size())
                .allMatch(row -> Math.abs((rows.time(row) - rows.time(row - 1)) / rows.spacing() - 1) < EVEN);
        return Optional.of(Math.rint(1 / rows.spacing()))
                .filter(rate -> isEven && rows.noise() <= Series.LEAST_NOISE && TimingSettings.TICK_RATE.accepts(rate));
    }

    /**
     * A game draws straight lines between its ticks. With exact timing the rate changes nothing else, so the rate whose
     * corners suit the heights best can be found without a descent for each.
     */
    private Stream<Double> rateOfTheCorners(Search.Scored<Hop> jump) {
        if (jumps.leavesNothing(jump) || !freedom.varies(TimingSettings.TICK_RATE)) {
            return Stream.empty();
        }
        Guess<Hop> smooth = jumps.trial(
                        jumps.loosen(jump.guess().with(TimingSettings.INTEGRATION, TimingSettings.Integration.EXACT)))
                .guess();
        double rough = bestRate(smooth, SLOW_RATES, RATE_RATIO);
        double fine = bestRate(smooth, new Range(rough / RATE_RATIO, rough * RATE_RATIO), FINE_RATE_RATIO);
        return Stream.of(Decimals.round(fine, 3));
    }

    private double bestRate(Guess<Hop> guess, Range rates, double ratio) {
        return Stream.iterate(rates.min(), rate -> rate <= rates.max(), rate -> rate * ratio)
                .map(TimingSettings.TICK_RATE.legal()::clamp)
                .map(rate -> jumps.score(guess.with(TimingSettings.TICK_RATE, rate)))
                .min(Comparator.comparingDouble(Search.Scored::misfit))
                .orElseThrow()
                .guess()
                .get(TimingSettings.TICK_RATE);
    }

    private Both retimed(Both both, Settings timing) {
        Guess<Hop> guess = both.jump.guess();
        for (Setting<?> setting : SETTINGS) {
            guess = guess.fixing(setting, timing);
        }
        Search.Scored<Hop> jump = jumps.trial(jumps.loosen(guess));
        return new Both(jump, walks.trial(walks.loosen(under(both.walk, jump))));
    }

    /** In a game's own rows, small changes to several settings can stand in for its timing to within a millimetre. */
    private boolean isSettled(Both both) {
        double worst = Math.sqrt(Math.max(both.jump.meanSquare(), both.walk.meanSquare()));
        return explains(both) && jumps.leavesNothing(both.jump) && (rowRate().isEmpty() || worst < Series.LEAST_NOISE);
    }

    boolean explains(Both both) {
        return jumps.explains(both.jump) && walks.explains(both.walk);
    }

    private Both better(Both one, Both other) {
        return score(other) < score(one) ? other : one;
    }

    /** Each of the two has paid for the timing. */
    private double score(Both both) {
        return both.score() - priceOf(both.settings(), freedom);
    }

    static double priceOf(Settings settings, Freedom freedom) {
        return PRICE * freedom.complexityOf(settings, SETTINGS);
    }
}
