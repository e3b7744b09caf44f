package dev.footwork.motor.jump;

/**
 * The motion x'' = load - stiffness x - damping x', solved to rounding over short steps.
 *
 * <p>It sums the Taylor series, in which each derivative follows from the two before it. Unlike the closed forms, that
 * is one formula for every damping, a stiffness of 0 included, and it needs no sine or exponential.
 */
record Spring(double stiffness, double damping, double load) {
    /** A step may last this many of the spring's fastest time constants. It then holds at most one turning point. */
    private static final double STEP_LIMIT = 0.5;

    /** The first term left out is about 0.5^15 / 15!, which is under rounding. */
    private static final int TERMS = 14;

    /** Halving a step this often finds a moment in it to rounding. */
    private static final int BISECTIONS = 48;

    double longestStep() {
        return STEP_LIMIT / Math.max(Math.sqrt(stiffness), damping);
    }

    double acceleration(double depth, double rate) {
        return load - stiffness * depth - damping * rate;
    }

    double depthAfter(double depth, double rate, double seconds) {
        return series(depth, rate, acceleration(depth, rate), seconds);
    }

    double rateAfter(double depth, double rate, double seconds) {
        double acceleration = acceleration(depth, rate);
        return series(rate, acceleration, -stiffness * rate - damping * acceleration, seconds);
    }

    /** When the rate passes 0, which it does once within {@code seconds}. */
    double timeOfTurn(double depth, double rate, double seconds) {
        double acceleration = acceleration(depth, rate);
        return root(rate, acceleration, -stiffness * rate - damping * acceleration, seconds);
    }

    /** When the depth passes {@code target}, which it does once within {@code seconds}. */
    double timeOfDepth(double target, double depth, double rate, double seconds) {
        return root(depth - target, rate, acceleration(depth, rate), seconds);
    }

    private double root(double value, double first, double second, double seconds) {
        double early = 0;
        double late = seconds;
        for (int i = 0; i < BISECTIONS; i++) {
            double middle = (early + late) / 2;
            if (series(value, first, second, middle) * value > 0) {
                early = middle;
            } else {
                late = middle;
            }
        }
        return late;
    }

    /** Sums the series of a function with the given value and first two derivatives. */
    private double series(double value, double first, double second, double seconds) {
        double sum = first * seconds;
        double weight = seconds;
        double previous = first;
        double derivative = second;
        for (int n = 2; n <= TERMS; n++) {
            weight *= seconds / n;
            sum += weight * derivative;
            double next = -stiffness * previous - damping * derivative;
            previous = derivative;
            derivative = next;
        }
        return value + sum;
    }
}
