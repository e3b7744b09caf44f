package dev.footwork.lab.fit;

import dev.footwork.lab.fit.play.Episode;
import java.util.Arrays;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** How unlike noise some misses are, in standard deviations of what noise would show. */
final class Pattern {
    /** Misses within so many seconds of the same point of a repeated motion are compared. */
    private static final double SAME_PHASE = 0.025;

    private Pattern() {}

    /** Each miss may have an {@link Episode#phases phase}. */
    static double in(double[] misses, double[] phases) {
        double squares = Double.MIN_NORMAL
                + Arrays.stream(misses).map(miss -> miss * miss).sum();
        return DoubleStream.of(
                        amongNeighbours(misses, squares),
                        amongRepeats(misses, phases, squares / misses.length),
                        inMotion(misses, phases))
                .max()
                .orElseThrow();
    }

    /** Noise is as large at rest. The logarithm of a mean of n squares of it is unsure by the root of 2 / n. */
    private static double inMotion(double[] misses, double[] phases) {
        DoubleSummaryStatistics moving = new DoubleSummaryStatistics();
        DoubleSummaryStatistics resting = new DoubleSummaryStatistics();
        for (int i = 0; i < phases.length; i++) {
            (Double.isNaN(phases[i]) ? resting : moving).accept(misses[i] * misses[i]);
        }
        return moving.getAverage() > 0 && resting.getAverage() > 0
                ? StrictMath.log(moving.getAverage() / resting.getAverage())
                        / Math.sqrt(2.0 / moving.getCount() + 2.0 / resting.getCount())
                : 0;
    }

    /** A path's misses alternate between its two axes, so each is compared with the next two. */
    private static double amongNeighbours(double[] misses, double squares) {
        double agreement = 0;
        for (int i = 2; i < misses.length; i++) {
            agreement += misses[i] * (misses[i - 1] + misses[i - 2]);
        }
        return agreement / squares * Math.sqrt(misses.length / 2.0);
    }

    /** For noise, n times the squared mean of n misses is a variance on average, give or take 1.4 of them. */
    private static double amongRepeats(double[] misses, double[] phases, double variance) {
        Collection<DoubleSummaryStatistics> alike = IntStream.range(0, phases.length)
                .filter(i -> Double.isFinite(phases[i]))
                .boxed()
                .collect(Collectors.groupingBy(
                        i -> Math.round(phases[i] / SAME_PHASE), Collectors.summarizingDouble(i -> misses[i])))
                .values();
        double excess = alike.stream()
                .mapToDouble(group -> group.getSum() * group.getAverage() / variance - 1)
                .sum();
        return excess / Math.sqrt(2.0 * Math.max(1, alike.size()));
    }
}
