package dev.footwork.lab.fit.motion;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** One coordinate of a recording, in metres, at rising times. */
public final class Series {
    /** No recording is taken to be more exact than this, in metres, so rounding is never worth a setting. */
    public static final double LEAST_NOISE = 3e-4;

    /** The median size of a normal error, in standard deviations. */
    private static final double MEDIAN_ERROR = 0.6745;

    private final double[] times;
    private final double[] values;

    public Series(double[] times, double[] values) {
        this.times = times;
        this.values = values;
    }

    public int size() {
        return times.length;
    }

    public double time(int sample) {
        return times[sample];
    }

    public double value(int sample) {
        return values[sample];
    }

    public double start() {
        return times[0];
    }

    public double end() {
        return times[size() - 1];
    }

    public DoubleStream times() {
        return Arrays.stream(times);
    }

    public DoubleStream values() {
        return Arrays.stream(values);
    }

    /** The first sample at or after a time; the last, if there is none. */
    public int sampleAt(double time) {
        int found = Arrays.binarySearch(times, time);
        return Math.min(size() - 1, found >= 0 ? found : -found - 1);
    }

    /** The samples from one up to, but not including, another. */
    public Series part(int from, int to) {
        return new Series(Arrays.copyOfRange(times, from, to), Arrays.copyOfRange(values, from, to));
    }

    public Series minus(double level) {
        return new Series(times, values().map(value -> value - level).toArray());
    }

    /** The sample with the greatest value between two, both included. */
    public int highest(int from, int to) {
        return IntStream.rangeClosed(from, to)
                .reduce((best, sample) -> values[sample] > values[best] ? sample : best)
                .orElse(from);
    }

    int lowest(int from, int to) {
        return IntStream.rangeClosed(from, to)
                .reduce((best, sample) -> values[sample] < values[best] ? sample : best)
                .orElse(from);
    }

    /** The slope of the line that best fits the samples between two, both included. */
    double slope(int from, int to) {
        int first = Math.max(0, from);
        int last = Math.min(size() - 1, to);
        double middle = Arrays.stream(times, first, last + 1).average().orElseThrow();
        double moment = 0;
        double spread = 0;
        for (int sample = first; sample <= last; sample++) {
            moment += (times[sample] - middle) * (values[sample] - values[first]);
            spread += (times[sample] - middle) * (times[sample] - middle);
        }
        return spread > 0 ? moment / spread : 0;
    }

    /** The rate of change, each value of which is taken over so many samples to either side. */
    public Series rate(int reach) {
        return new Series(
                times,
                IntStream.range(0, size())
                        .mapToDouble(sample -> slope(sample - reach, sample + reach))
                        .toArray());
    }

    /** The lengths of the vectors that this and another coordinate make. */
    Series lengthsWith(Series other) {
        return new Series(
                times,
                IntStream.range(0, size())
                        .mapToDouble(sample -> StrictMath.hypot(values[sample], other.values[sample]))
                        .toArray());
    }

    public double variance() {
        double mean = values().average().orElseThrow();
        return values().map(value -> (value - mean) * (value - mean)).average().orElseThrow();
    }

    /** The mean seconds from one sample to the next. */
    public double spacing() {
        return (end() - start()) / (size() - 1);
    }

    /** About how many samples fall in so many seconds. It is at least one. */
    public int samplesIn(double seconds) {
        return Math.max(1, (int) Math.round(seconds / spacing()));
    }

    /**
     * The standard deviation of the noise. A cubic through a sample's four neighbours follows any smooth motion, so
     * what it misses is noise, and the median leaves out the few samples at a take-off or a landing.
     */
    public double noise() {
        double[] misses = IntStream.range(2, size() - 2)
                .mapToDouble(this::missOfCubic)
                .sorted()
                .toArray();
        return misses.length == 0 ? LEAST_NOISE : Math.max(LEAST_NOISE, misses[misses.length / 2] / MEDIAN_ERROR);
    }

    /** The miss is scaled so that it has the spread of one sample's noise. */
    private double missOfCubic(int sample) {
        int[] neighbours = {sample - 2, sample - 1, sample + 1, sample + 2};
        double miss = values[sample];
        double variance = 1;
        for (int one : neighbours) {
            double weight = 1;
            for (int other : neighbours) {
                weight *= other == one ? 1 : (times[sample] - times[other]) / (times[one] - times[other]);
            }
            miss -= weight * values[one];
            variance += weight * weight;
        }
        return Math.abs(miss) / Math.sqrt(variance);
    }
}
