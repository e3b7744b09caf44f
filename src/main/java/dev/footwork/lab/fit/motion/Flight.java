package dev.footwork.lab.fit.motion;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One jump as the recording shows it. Heights are metres over the ground, and times are the recording's.
 *
 * @param samples from the rest before the jump until the rest after it, or the next jump
 * @param peak the greatest height before any jump in the air
 * @param dipBefore how far the body sinks just before it rises
 * @param dipAfter how far it sinks on landing
 * @param isFromRest whether the body stands still just before it
 * @param airJumps when it is thrown up again in the air
 */
public record Flight(
        Series samples,
        double liftOff,
        double peakTime,
        double peak,
        double landing,
        double dipBefore,
        double dipAfter,
        boolean isFromRest,
        List<Double> airJumps) {

    /** The rise is steep at this share of the peak, so noise hardly moves the time at which it gets there. */
    private static final double MARK = 0.3;

    /** The launch speed is read over so many seconds. */
    private static final double LAUNCH_SECONDS = 0.05;

    /** The share of a dip's depth that noise may hide. */
    private static final double SHALLOW = 0.25;

    /** Two peaks that differ by less than so many times the noise are the same. */
    private static final double SAME_PEAK = 5;

    /** Whether it may have risen as high as another. Its top can be three quarters of a spacing from any sample. */
    public boolean isAsHighAs(Flight other, double noise) {
        double shareOfRise = Math.min(0.3, 0.75 * samples.spacing() / riseSeconds());
        return peak * (1 + shareOfRise * shareOfRise) + SAME_PEAK * noise > other.peak;
    }

    /** The time of the last sample in its fall that is above a height. */
    public double lastTimeAbove(double height) {
        return IntStream.rangeClosed(samples.sampleAt(peakTime), samples.sampleAt(landing))
                .filter(sample -> samples.value(sample) > height)
                .mapToDouble(samples::time)
                .reduce(peakTime, Math::max);
    }

    /** The height at which a played jump is first lined up with this one. */
    public double markHeight() {
        return MARK * peak;
    }

    public double markTime() {
        int above = samples.sampleAt(peakTime);
        while (above > 1 && samples.value(above - 1) > markHeight()) {
            above--;
        }
        int below = Math.max(0, above - 1);
        double slope = samples.slope(below, above);
        return samples.time(above) - (slope > 0 ? (samples.value(above) - markHeight()) / slope : 0);
    }

    /** The greatest upward speed in the first half of the rise. */
    public double launchSpeed() {
        int reach = samples.samplesIn(LAUNCH_SECONDS);
        return IntStream.rangeClosed(samples.sampleAt(liftOff) - 1, samples.sampleAt(liftOff + riseSeconds() / 2))
                .mapToDouble(sample -> samples.slope(sample, sample + reach))
                .reduce(peak / riseSeconds(), Math::max);
    }

    /** How long the body stays in the wind-up's dip, but for its shallow start and end. */
    public double dipSeconds() {
        int last = samples.sampleAt(liftOff);
        return samples.spacing()
                * IntStream.rangeClosed(0, last)
                        .filter(sample -> samples.value(sample) < -SHALLOW * dipBefore)
                        .count();
    }

    public double riseSeconds() {
        return peakTime - liftOff;
    }

    /** A jump in the air hides the fall, which is then taken to be as long as the rise. */
    public double fallSeconds() {
        return airJumps.isEmpty() ? landing - peakTime : riseSeconds();
    }

    /** When the body is last further than so many metres from standing. */
    public double lastTimeBeyond(double metres) {
        return IntStream.range(0, samples.size())
                .filter(sample -> Math.abs(samples.value(sample)) > metres)
                .mapToDouble(samples::time)
                .reduce(landing, Math::max);
    }

    boolean covers(double time) {
        return time >= liftOff && time <= landing;
    }
}
