package dev.footwork.report.chart;

import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Channel;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleEdge;

/** Runs as seen from the side: height over the distance that each has covered since the chart's start. */
public final class ArcChart implements RunChart {
    public static final String DISTANCE_TITLE = "Distance, m";

    /** The axis covers at least this many metres. The fraction MARGIN is added at each end. */
    private static final double LEAST_DISTANCE = 2;

    private static final double MARGIN = 0.02;
    private static final Signal DISTANCE = Signal.of(Channel.DISTANCE);

    private final ChartStyle style;
    private final XYPlot plot;
    private final JFreeChart chart;

    public ArcChart(ChartStyle style) {
        this.style = style;
        plot = Plots.ofLines(
                style, Plots.axis(style, DISTANCE_TITLE, " m"), Plots.axis(style, Quantity.HEIGHT.title(), ""));
        chart = Plots.chart(style, plot);
    }

    /** Metres that a line has covered from one time of the axis to another. */
    public static double distance(Line line, double from, double to) {
        return DISTANCE.at(line.at(to)) - DISTANCE.at(line.at(from));
    }

    @Override
    public void show(List<Line> lines, Range seconds) {
        Range heights = Curve.extent(lines, Quantity.HEIGHT, seconds);
        double furthest = furthest(lines, seconds);
        Plots.fill(plot, style, lines, line -> {
            Range own = line.ownTime(seconds);
            double[] times = DoubleStream.concat(
                            Arrays.stream(Curve.thin(
                                    line.trace(), Quantity.HEIGHT.signal(), own, Curve.THINNING * heights.length())),
                            Arrays.stream(Curve.thin(line.trace(), DISTANCE, own, Curve.THINNING * furthest / 2)))
                    .sorted()
                    .map(time -> time - line.shift())
                    .toArray();
            return new double[][] {
                Arrays.stream(times)
                        .map(time -> distance(line, seconds.min(), time))
                        .toArray(),
                Arrays.stream(times)
                        .map(time -> Quantity.HEIGHT.at(line.at(time)))
                        .toArray()
            };
        });
        plot.getDomainAxis().setRange(-MARGIN * furthest, (1 + MARGIN) * furthest);
        plot.getRangeAxis().setRange(heights.min(), heights.max());
    }

    /** The time at which a line first reaches the given fraction of the plot's width, or the end if it never does. */
    public static double timeAt(double share, Line line, List<Line> lines, Range seconds) {
        double wanted = (share * (1 + 2 * MARGIN) - MARGIN) * furthest(lines, seconds);
        Range own = line.ownTime(seconds);
        return IntStream.rangeClosed(line.trace().rowAt(own.min()), line.trace().rowAt(own.max()))
                .mapToDouble(row -> seconds.clamp(line.trace().time(row) - line.shift()))
                .filter(time -> distance(line, seconds.min(), time) >= wanted)
                .findFirst()
                .orElse(seconds.max());
    }

    private static double furthest(List<Line> lines, Range seconds) {
        return lines.stream()
                .mapToDouble(line -> distance(line, seconds.min(), seconds.max()))
                .reduce(LEAST_DISTANCE, Math::max);
    }

    /** Where a line is at {@code time}, in a plot that was drawn over this area from the time {@code from}. */
    public Point2D place(Line line, double from, double time, Rectangle2D area) {
        return new Point2D.Double(
                plot.getDomainAxis().valueToJava2D(distance(line, from, time), area, RectangleEdge.BOTTOM),
                plot.getRangeAxis().valueToJava2D(Quantity.HEIGHT.at(line.at(time)), area, RectangleEdge.LEFT));
    }

    @Override
    public JFreeChart chart() {
        return chart;
    }
}
