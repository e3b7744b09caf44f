package dev.footwork.report.chart;

import dev.footwork.files.GameTrace;
import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Channel;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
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

    /** How far a simplified arc may be off, in metres. */
    private record Tolerance(double up, double across) {
        /** The times that are worth drawing. */
        DoubleStream thin(Samples height, Samples distance, Range seconds) {
            return DoubleStream.concat(
                            Arrays.stream(Curve.thin(height, seconds, up)),
                            Arrays.stream(Curve.thin(distance, seconds, across)))
                    .sorted();
        }
    }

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
    public void show(List<Line> lines, Optional<GameTrace> game, Range seconds) {
        Range heights = Curve.extent(lines, game.flatMap(Quantity.HEIGHT::in), Quantity.HEIGHT, seconds);
        double furthest = furthest(lines, game, seconds);
        Tolerance tolerance = new Tolerance(Curve.THINNING * heights.length(), Curve.THINNING * furthest / 2);
        Plots.fill(plot, style, lines, line -> points(line, seconds, tolerance));
        Plots.fillGame(
                plot, game.filter(trace -> trace.has(Channel.HEIGHT)).map(trace -> points(trace, seconds, tolerance)));
        plot.getDomainAxis().setRange(-MARGIN * furthest, (1 + MARGIN) * furthest);
        plot.getRangeAxis().setRange(heights.min(), heights.max());
    }

    private static double[][] points(Line line, Range seconds, Tolerance tolerance) {
        Samples height = Samples.of(line.trace(), Quantity.HEIGHT.signal());
        double[] times = tolerance
                .thin(height, Samples.of(line.trace(), DISTANCE), line.ownTime(seconds))
                .map(time -> time - line.shift())
                .toArray();
        return new double[][] {
            Arrays.stream(times)
                    .map(time -> distance(line, seconds.min(), time))
                    .toArray(),
            Arrays.stream(times).map(time -> Quantity.HEIGHT.at(line.at(time))).toArray()
        };
    }

    private static double[][] points(GameTrace game, Range seconds, Tolerance tolerance) {
        Samples height = Samples.of(game, Channel.HEIGHT);
        Samples distance = Samples.of(game, Channel.DISTANCE);
        double[] times = tolerance.thin(height, distance, seconds).toArray();
        return new double[][] {
            Arrays.stream(times)
                    .map(time -> distance.at(time) - distance.at(seconds.min()))
                    .toArray(),
            Arrays.stream(times).map(height::at).toArray()
        };
    }

    /** The time at which a line first reaches the given fraction of the plot's width, or the end if it never does. */
    public static double timeAt(double share, Line line, List<Line> lines, Optional<GameTrace> game, Range seconds) {
        double wanted = (share * (1 + 2 * MARGIN) - MARGIN) * furthest(lines, game, seconds);
        Range own = line.ownTime(seconds);
        return IntStream.rangeClosed(line.trace().rowAt(own.min()), line.trace().rowAt(own.max()))
                .mapToDouble(row -> seconds.clamp(line.trace().time(row) - line.shift()))
                .filter(time -> distance(line, seconds.min(), time) >= wanted)
                .findFirst()
                .orElse(seconds.max());
    }

    private static double furthest(List<Line> lines, Optional<GameTrace> game, Range seconds) {
        double games = game.map(trace -> Samples.of(trace, Channel.DISTANCE))
                .map(distance -> distance.at(seconds.max()) - distance.at(seconds.min()))
                .orElse(0.0);
        return lines.stream()
                .mapToDouble(line -> distance(line, seconds.min(), seconds.max()))
                .reduce(Math.max(LEAST_DISTANCE, games), Math::max);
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
