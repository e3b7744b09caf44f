package dev.footwork.report.chart;

import dev.footwork.motor.settings.Range;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** Chooses the numbers beside an upright axis. There are at least two, however low the plot, and they never touch. */
final class Ticks {
    private static final double[] ROUND_STEPS = {1, 2, 5, 10};

    /** The share of a step by which rounding may push a tick off the end of the axis. */
    private static final double ROUNDING = 1e-9;

    private Ticks() {}

    /** Round values within the range, which lie at least {@code leastGap} apart if the range has room for that. */
    static double[] within(Range range, double leastGap) {
        double[] even = multiples(range, roundStepFrom(leastGap));
        if (even.length >= 2) {
            return even;
        }
        // No round step fits twice, so the ticks go as far out as they can and need not be a round step apart.
        double[] fine = multiples(range, roundStepFrom(range.length() / 12));
        double lowest = fine[0];
        double highest = fine[fine.length - 1];
        boolean zeroFits = -lowest >= leastGap && highest >= leastGap;
        return zeroFits ? new double[] {lowest, 0, highest} : new double[] {lowest, highest};
    }

    private static double roundStepFrom(double least) {
        double decade = Math.pow(10, Math.floor(Math.log10(least)));
        return DoubleStream.of(ROUND_STEPS)
                .map(step -> step * decade)
                .filter(step -> step >= least)
                .findFirst()
                .orElse(least);
    }

    private static double[] multiples(Range range, double step) {
        return LongStream.rangeClosed((long) Math.ceil(range.min() / step - ROUNDING), (long)
                        Math.floor(range.max() / step + ROUNDING))
                .mapToDouble(count -> count * step)
                .toArray();
    }
}
