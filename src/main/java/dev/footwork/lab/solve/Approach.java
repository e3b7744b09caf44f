package dev.footwork.lab.solve;

import dev.footwork.geometry.Progress;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.Unit;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Takes a jump as far toward some targets as it can go and still be the same jump. The targets move out from the
 * present figures in strides, and a stride that fails is halved, so the place where it ends is the limit.
 */
final class Approach {
    /** A limit is found to within this fraction of its value. */
    private static final double PRECISION = 0.02;

    /** Strides are ratios, and zero has none, so this much is first added to every figure, in its own unit. */
    private static final double OFFSET = 0.002;

    private static final int MOST_STRIDES = 16;
    private static final int DIGITS = 3;

    private final Solver problem;
    private final Reshaping reshaping;
    private final Progress progress;

    /** The targets that {@link #settings} meets. They start at the present figures. */
    private List<Target> reached;

    private Settings settings;
    private int strides;

    Approach(Solver problem, Reshaping reshaping, Progress progress) {
        this.problem = problem;
        this.reshaping = reshaping;
        this.progress = progress;
        settings = problem.start();
        reached = problem.read(settings).stream()
                .map(now -> now.isMissed() ? now.target().at(now.value()) : now.target())
                .toList();
    }

    /** The targets move together first, and then each goes on alone, so that one out of reach stops no other. */
    Settings nearest() {
        advance(any -> true);
        if (unreached().count() > 1) {
            unreached().boxed().toList().forEach(one -> advance(other -> other == one));
        }
        return settings;
    }

    private IntStream unreached() {
        return IntStream.range(0, reached.size())
                .filter(i -> !reached.get(i).equals(problem.targets().get(i)));
    }

    private void advance(IntPredicate moving) {
        List<Target> from = reached;
        double length = unreached()
                .filter(moving)
                .mapToDouble(
                        i -> Math.abs(logRatio(from.get(i), problem.targets().get(i))))
                .max()
                .orElse(0);
        double done = 0;
        double stride = 1;
        for (int i = 0; i < MOST_STRIDES && done < 1 && (i == 0 || stride * length > PRECISION / 2); i++) {
            double share = Math.min(1, done + stride);
            if (reach(partWay(from, moving, share))) {
                done = share;
            } else {
                stride = (share - done) / 2;
            }
        }
    }

    private boolean reach(List<Target> targets) {
        double share = strides / (strides + MOST_STRIDES / 2.0);
        strides++;
        Optional<Settings> found = reshaping.fit(targets, settings, progress.part(share, share));
        if (found.isPresent()) {
            settings = found.get();
            reached = targets;
        }
        return found.isPresent();
    }

    private List<Target> partWay(List<Target> from, IntPredicate moving, double share) {
        return IntStream.range(0, from.size())
                .mapToObj(i ->
                        moving.test(i) ? between(from.get(i), problem.targets().get(i), share) : from.get(i))
                .toList();
    }

    private static Target between(Target from, Target to, double share) {
        if (share == 1 || from.equals(to)) {
            return to;
        }
        double value = (from.value() + OFFSET) * StrictMath.exp(share * logRatio(from, to)) - OFFSET;
        return to.at(to.gauge().unit() == Unit.COUNT ? Math.rint(value) : Decimals.round(value, DIGITS));
    }

    private static double logRatio(Target from, Target to) {
        return StrictMath.log((to.value() + OFFSET) / (from.value() + OFFSET));
    }
}
