package dev.footwork.workbench.charts;

import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import java.util.EnumMap;
import java.util.Map;

/** One drag of a grip. It turns the pointer's travel into wishes, by the chart's scale as it was at the press. */
final class Pull {
    /** A direction counts once the pointer has gone this many pixels in it, so that a drag upward keeps its timing. */
    private static final double SLACK_PIXELS = 5;

    /** What one pixel is worth. On the arc of a standing jump no pixel is worth any time, and the first is 0. */
    record Scale(double secondsPerPixel, double metresPerPixel) {}

    private final Grip grip;
    private final Measurement start;
    private final Scale scale;
    private boolean goesAcross;
    private boolean goesUpward;

    Pull(Grip grip, Measurement start, Scale scale) {
        this.grip = grip;
        this.start = start;
        this.scale = scale;
    }

    /** The values wished for once the pointer is so many pixels right of the press and above it. None is negative. */
    Map<Metric, Double> wishes(double right, double up) {
        goesAcross |= Math.abs(right) >= Math.max(SLACK_PIXELS, Math.abs(up) / 2);
        goesUpward |= Math.abs(up) >= Math.max(SLACK_PIXELS, Math.abs(right) / 2);
        Map<Metric, Double> wishes = new EnumMap<>(Metric.class);
        grip.across()
                .filter(any -> goesAcross && scale.secondsPerPixel() > 0)
                .ifPresent(metric -> wish(wishes, metric, right * scale.secondsPerPixel()));
        double metres = up * scale.metresPerPixel();
        grip.upward()
                .filter(any -> goesUpward)
                .ifPresent(metric -> wish(wishes, metric, grip == Grip.BOTTOM ? -metres : metres));
        if (grip == Grip.LANDING && !wishes.isEmpty()) {
            // The top has a handle of its own, so it stays where it is and only the fall changes.
            wish(wishes, Metric.TIME_TO_APEX, 0);
        }
        return wishes;
    }

    private void wish(Map<Metric, Double> wishes, Metric metric, double change) {
        start.get(metric).ifPresent(value -> wishes.put(metric, Math.max(0, value + change)));
    }
}
