package dev.footwork.geometry;

/**
 * One step of the quickest spring that does not swing: x(t) = (x + (v + w x) t) exp(-w t).
 *
 * @param frequency w, in radians a second
 * @param decay exp(-w t)
 */
public record CriticalDamper(double frequency, double seconds, double decay) {
    /** A smaller offset counts as zero. Otherwise it would decay into subnormal numbers, which are slow to compute. */
    private static final double SETTLED = 1e-12;

    public static CriticalDamper exact(double frequency, double seconds) {
        return new CriticalDamper(frequency, seconds, StrictMath.exp(-frequency * seconds));
    }

    /** Uses the rational approximation of the exponential that Unity's SmoothDamp uses. */
    public static CriticalDamper unity(double frequency, double seconds) {
        double x = frequency * seconds;
        return new CriticalDamper(frequency, seconds, 1 / (1 + x + 0.48 * x * x + 0.235 * x * x * x));
    }

    public double offsetAfter(double offset, double rate) {
        return settle((offset + (rate + frequency * offset) * seconds) * decay);
    }

    public double rateAfter(double offset, double rate) {
        return settle((rate - frequency * (rate + frequency * offset) * seconds) * decay);
    }

    private static double settle(double value) {
        return Math.abs(value) < SETTLED ? 0 : value;
    }
}
