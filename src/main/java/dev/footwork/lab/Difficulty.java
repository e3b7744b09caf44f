package dev.footwork.lab;

import java.util.OptionalDouble;

/** How hard an obstacle is for a preset. */
public enum Difficulty {
    /** A plain jump clears it anywhere in the press window. */
    SAFE,
    /** It needs better timing, a sprint or an air jump. */
    HARD,
    IMPOSSIBLE;

    public static Difficulty ofGap(double width, Measurement reach) {
        return of(width, reach.get(Metric.SAFE_GAP), reach.get(Metric.LIMIT_GAP));
    }

    public static Difficulty ofLedge(double height, Measurement reach) {
        return of(height, reach.get(Metric.SAFE_LEDGE), reach.get(Metric.LIMIT_LEDGE));
    }

    /**
     * A safe size without a limit means that there were too many air jumps to search for the limit. Anything beyond the
     * safe size then counts as hard, and not as impossible.
     */
    private static Difficulty of(double size, OptionalDouble safe, OptionalDouble limit) {
        if (size <= safe.orElse(0)) {
            return SAFE;
        }
        return size <= limit.orElse(safe.isPresent() ? size : 0) ? HARD : IMPOSSIBLE;
    }
}
