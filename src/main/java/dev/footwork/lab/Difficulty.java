package dev.footwork.lab;

import java.util.Optional;

/** How hard an obstacle is for a preset. */
public enum Difficulty {
    /** A plain jump clears it anywhere in the press window. */
    SAFE,
    /** It needs better timing, a sprint, an air jump or a move. */
    HARD,
    IMPOSSIBLE;

    public static Optional<Difficulty> ofGap(double width, Measurement reach) {
        return of(width, Metric.SAFE_GAP, Metric.LIMIT_GAP, reach);
    }

    public static Optional<Difficulty> ofLedge(double height, Measurement reach) {
        return of(height, Metric.SAFE_LEDGE, Metric.LIMIT_LEDGE, reach);
    }

    /** Empty if the answer depends on a size that could not be measured. */
    private static Optional<Difficulty> of(double size, Metric safe, Metric limit, Measurement reach) {
        if (size <= reach.get(safe).orElse(0)) {
            return Optional.of(SAFE);
        }
        if (reach.get(Metric.ONE_WALL_GAIN).orElse(0) > 0) {
            return Optional.of(HARD);
        }
        if (reach.unmeasured().contains(safe) || reach.unmeasured().contains(limit)) {
            return Optional.empty();
        }
        return Optional.of(size <= reach.get(limit).orElse(0) ? HARD : IMPOSSIBLE);
    }
}
