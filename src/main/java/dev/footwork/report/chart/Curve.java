package dev.footwork.report.chart;

import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Trace;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jfree.chart.util.LineUtils;

/** Picks the points of a signal that are worth drawing. Drawing is most of a live frame's cost. */
final class Curve {
    /** A simplified curve is off by at most this fraction of its plot's size, which is under half a pixel. */
    static final double THINNING = 0.0017;

    private static final double MARGIN = 0.1;

    private Curve() {}

    /** What an axis must cover to show the lines over a stretch of time, with a margin. Faint ones do not count. */
    static Range extent(List<Line> lines, Optional<Samples> game, Quantity quantity, Range seconds) {
        DoubleSummaryStatistics values = new DoubleSummaryStatistics();
        values.accept(quantity.leastRange().min());
        values.accept(quantity.leastRange().max());
        for (Line line : Line.present(lines)) {
            Range own = line.ownTime(seconds);
            Trace trace = line.trace();
            IntStream.rangeClosed(trace.rowAt(own.min()), trace.rowAt(own.max()))
                    .forEach(row -> values.accept(quantity.signal().at(trace, row)));
            values.accept(quantity.at(trace.at(own.max())));
        }
        game.ifPresent(samples -> {
            IntStream.rangeClosed(samples.rowAt(seconds.min()), samples.rowAt(seconds.max()))
                    .forEach(row -> values.accept(samples.value(row)));
            values.accept(samples.at(seconds.max()));
        });
        double margin = MARGIN * (values.getMax() - values.getMin());
        return new Range(values.getMin() - margin, values.getMax() + margin);
    }

    /** The parts of a curve that lie within the bounds. A y value of NaN lifts the pen between two parts. */
    static double[][] cut(double[][] points, Rectangle2D bounds) {
        List<Point2D> kept = new ArrayList<>();
        for (int i = 1; i < points[0].length; i++) {
            Line2D segment = new Line2D.Double(points[0][i - 1], points[1][i - 1], points[0][i], points[1][i]);
            if (LineUtils.clipLine(segment, bounds)) {
                if (kept.isEmpty() || !kept.get(kept.size() - 1).equals(segment.getP1())) {
                    kept.addAll(List.of(new Point2D.Double(segment.getX1(), Double.NaN), segment.getP1()));
                }
                kept.add(segment.getP2());
            }
        }
        return new double[][] {
            kept.stream().mapToDouble(Point2D::getX).toArray(),
            kept.stream().mapToDouble(Point2D::getY).toArray()
        };
    }

    /**
     * Simplifies a signal to straight segments that stay within {@code tolerance} of it, and returns the times of their
     * ends. Peaks are kept, and each straight stretch becomes one segment.
     */
    static double[] thin(Samples samples, Range seconds, double tolerance) {
        int last = Math.min(samples.rows() - 1, samples.rowAt(seconds.max()) + 1);
        DoubleStream.Builder kept = DoubleStream.builder().add(seconds.min());
        for (int anchor = samples.rowAt(seconds.min()); anchor < last; ) {
            anchor = reach(samples, anchor, last, tolerance);
            kept.add(seconds.clamp(samples.time(anchor)));
        }
        return kept.build().toArray();
    }

    /**
     * Finds the furthest row that one segment from the anchor can reach. Each row that the segment passes narrows the
     * range of slopes that stay within the tolerance.
     */
    private static int reach(Samples samples, int anchor, int last, double tolerance) {
        double least = Double.NEGATIVE_INFINITY;
        double greatest = Double.POSITIVE_INFINITY;
        for (int row = anchor + 1; row <= last; row++) {
            double run = samples.time(row) - samples.time(anchor);
            double rise = samples.value(row) - samples.value(anchor);
            if (rise / run < least || rise / run > greatest) {
                return row - 1;
            }
            least = Math.max(least, (rise - tolerance) / run);
            greatest = Math.min(greatest, (rise + tolerance) / run);
        }
        return last;
    }
}
