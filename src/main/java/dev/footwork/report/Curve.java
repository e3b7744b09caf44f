package dev.footwork.report;

import dev.footwork.replay.Channel;
import dev.footwork.replay.Trace;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Picks the points of a channel that are worth drawing. Drawing is most of a live frame's cost. */
final class Curve {
    private Curve() {}

    /**
     * The times and values, as two rows, of a line that strays from the channel by at most {@code tolerance} between
     * the two times. Peaks and corners stay, and straight stretches become one segment.
     */
    static double[][] thin(Trace trace, Channel channel, double from, double to, double tolerance) {
        int first = trace.rowAt(from);
        int last = Math.min(trace.rows() - 1, trace.rowAt(to) + 1);
        IntStream.Builder kept = IntStream.builder().add(first);
        for (int anchor = first; anchor < last; ) {
            anchor = reach(trace, channel, anchor, last, tolerance);
            kept.add(anchor);
        }
        int[] rows = kept.build().toArray();
        double[] times = Arrays.stream(rows).mapToDouble(trace::time).toArray();
        double[] values =
                Arrays.stream(rows).mapToDouble(row -> trace.get(channel, row)).toArray();
        for (int i = 0; i < rows.length && rows.length > 1; i += rows.length - 1) {
            times[i] = Math.max(from, Math.min(to, times[i]));
            values[i] = trace.at(times[i]).get(channel);
        }
        return new double[][] {times, values};
    }

    /** The furthest row that one segment from the anchor can reach: each row narrows the slopes that would do. */
    private static int reach(Trace trace, Channel channel, int anchor, int last, double tolerance) {
        double least = Double.NEGATIVE_INFINITY;
        double greatest = Double.POSITIVE_INFINITY;
        for (int row = anchor + 1; row <= last; row++) {
            double run = trace.time(row) - trace.time(anchor);
            double rise = trace.get(channel, row) - trace.get(channel, anchor);
            if (rise / run < least || rise / run > greatest) {
                return row - 1;
            }
            least = Math.max(least, (rise - tolerance) / run);
            greatest = Math.min(greatest, (rise + tolerance) / run);
        }
        return last;
    }
}
