package dev.footwork.lab.fit;

import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.fit.play.Effort;
import dev.footwork.lab.fit.play.Episode;
import dev.footwork.lab.fit.play.Hop;
import dev.footwork.lab.fit.play.Stretch;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;

/** Measures a fitted preset, and works out how well the recording pins each figure down. */
final class Figures {
    private static final List<Metric> OF_JUMP = List.of(Metric.APEX, Metric.AIR_TIME);

    /** A fit leaves these out unless it sees them, but the recorded jump may have some of each. */
    private static final List<NumberSetting> HIDDEN = List.of(
            GravitySettings.FALL_SCALE,
            GravitySettings.APEX_SCALE,
            GravitySettings.AIR_DRAG,
            JumpSettings.PUSH_OFF_DAMPING);

    /** A margin is so many standard errors. */
    private static final double ERRORS = 2.5;

    /** What a wrong model misses, it misses for about so many rows on end, so that part does not average out. */
    private static final double RUN_OF_MISSES = 10;

    /** Noise hides how a game steps, which moves its take-off and landing by about so many seconds. */
    private static final double HALF_A_TICK = 1.0 / 120;

    private static final int MOST_TIES = 40;

    private final Footage footage;
    private final Freedom freedom;
    private final Effort effort;

    /** What the user did not let the fit change is no surer for that. */
    Figures(Footage footage, Settings start, Effort effort) {
        this.footage = footage;
        freedom = Freedom.of(start, List.of());
        this.effort = effort;
    }

    /** The jump's margins also take in its ties, which are the other settings that were found to do as well. */
    List<Figure> of(Search.Scored<Hop> jump, List<Settings> ties, Search.Scored<Stretch> walk) {
        return Stream.concat(ofJump(jump, ties).stream(), ofWalk(walk).stream()).toList();
    }

    private List<Figure> ofJump(Search.Scored<Hop> jump, List<Settings> ties) {
        if (jump.guess().episodes().isEmpty()) {
            return List.of();
        }
        double[] values = measure(jump.guess().settings(), OF_JUMP);
        List<double[]> doubts = Stream.concat(
                        opened(jump.guess()).map(open -> margins(open, jump.miss(), footage.heights.noise(), OF_JUMP)),
                        IntStream.iterate(0, i -> i < ties.size(), i -> i + 1 + ties.size() / MOST_TIES)
                                .mapToObj(i -> MathArrays.ebeSubtract(measure(ties.get(i), OF_JUMP), values)))
                .toList();
        return IntStream.range(0, values.length)
                .filter(i -> values[i] > 0)
                .mapToObj(i -> new Figure(OF_JUMP.get(i), values[i], marginOf(jump, doubts, i) / values[i]))
                .toList();
    }

    /** A zone at the top that takes in the whole flight lets the legs sag under another gravity than the flight has. */
    private static Stream<Guess<Hop>> opened(Guess<Hop> guess) {
        Guess<Hop> open =
                guess.freeing(JumpIdeas.numbersInUse(guess.settings())).freeing(HIDDEN);
        return open.get(GravitySettings.APEX_SCALE) == 1
                ? Stream.of(
                        open,
                        open.with(
                                GravitySettings.APEX_SPEED,
                                GravitySettings.APEX_SPEED.slider().max()))
                : Stream.of(open);
    }

    private static double marginOf(Search.Scored<Hop> jump, List<double[]> doubts, int figure) {
        double widest = doubts.stream()
                .mapToDouble(each -> Math.abs(each[figure]))
                .max()
                .orElseThrow();
        boolean hidesTicks = OF_JUMP.get(figure) == Metric.AIR_TIME && jump.miss() > Search.UNSEEN;
        return jump.miss() > Fit.GOOD_ENOUGH
                ? Double.POSITIVE_INFINITY
                : StrictMath.hypot(widest, hidesTicks ? HALF_A_TICK : 0);
    }

    private List<Figure> ofWalk(Search.Scored<Stretch> walk) {
        List<Metric> metrics = List.of(Metric.TOP_SPEED);
        double speed =
                walk.guess().episodes().isEmpty() ? 0 : measure(walk.guess().settings(), metrics)[0];
        if (speed == 0) {
            return List.of();
        }
        double margin = footage.path.steadyPaceNear(speed).stream()
                .map(seen ->
                        Math.abs(seen - speed) + margins(walk.guess(), walk.miss(), footage.path.noise, metrics)[0])
                .findFirst()
                .orElse(Double.POSITIVE_INFINITY);
        return List.of(new Figure(Metric.TOP_SPEED, speed, margin / speed));
    }

    /** Engine-style motion is smooth only in pieces, so the slopes are taken with exact timing. */
    private <E extends Episode<E>> double[] margins(Guess<E> guess, double miss, double noise, List<Metric> metrics) {
        Guess<E> smooth = guess.with(TimingSettings.INTEGRATION, TimingSettings.Integration.EXACT);
        double unexplained = Math.max(0, miss * miss - noise * noise);
        double unsure = Math.sqrt(miss * miss + RUN_OF_MISSES * unexplained);
        return MathArrays.scale(
                ERRORS,
                new Descent<>(smooth, freedom, effort, unsure).spreadsOf(settings -> measure(settings, metrics)));
    }

    private static double[] measure(Settings settings, List<Metric> metrics) {
        Measurement measured = Measurement.of(settings, PressWindow.DEFAULT, metrics);
        return metrics.stream()
                .mapToDouble(metric -> measured.get(metric).orElse(0))
                .toArray();
    }
}
