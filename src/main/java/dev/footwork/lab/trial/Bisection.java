package dev.footwork.lab.trial;

import java.util.function.IntPredicate;

/** Finds where a test that passes for small whole numbers starts to fail. */
public final class Bisection {
    private Bisection() {}

    /** The greatest number that passes, given one that passes and a greater one that fails. */
    public static int lastPassing(int passing, int failing, IntPredicate test) {
        int low = passing;
        int high = failing;
        while (high - low > 1) {
            int middle = low + (high - low) / 2;
            if (test.test(middle)) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /**
     * Like {@link #lastPassing}, for when no failing number is known. It looks for one by doubling its stride, and goes
     * no higher than {@code most}.
     */
    public static int grow(int passing, int firstStride, int most, IntPredicate test) {
        int low = passing;
        for (int stride = firstStride; low + stride <= most; stride *= 2) {
            if (!test.test(low + stride)) {
                return lastPassing(low, low + stride, test);
            }
            low += stride;
        }
        return lastPassing(low, most + 1, test);
    }
}
