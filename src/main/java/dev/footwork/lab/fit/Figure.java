package dev.footwork.lab.fit;

import dev.footwork.lab.Metric;

/**
 * A metric of a fitted preset, and how far the recorded character's own may be from it.
 *
 * @param margin as a share of the value; endless if the recording does not show the metric at all
 */
public record Figure(Metric metric, double value, double margin) {
    /** Players do not feel a difference of less than this share. */
    public static final double SURE = 0.03;

    public boolean isSure() {
        return margin <= SURE;
    }

    /** As in "1.20 m ± 1 %". */
    public String text() {
        return metric.text(value)
                + (Double.isFinite(margin) ? " ± " + Math.max(1, (long) Math.ceil(100 * margin)) + " %" : " (a guess)");
    }
}
