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
    private boolean axesOnlyGrow;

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
        Axis.cover(plot.getDomainAxis(), new Range(-MARGIN * furthest, (1 + MARGIN) * furthest), axesOnlyGrow);
        Axis.cover(plot.getRangeAxis(), heights, axesOnlyGrow);
        Plots.fill(plot, style, lines, line -> points(line, seconds, tolerance));
        Plots.fillGame(
                plot, game.filter(trace -> trace.has(Channel.HEIGHT)).map(trace -> points(trace, seconds, tolerance)));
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
        return Line.present(lines).stream()
                .mapToDouble(line -> distance(line, seconds.min(), seconds.max()))
                .reduce(Math.max(LEAST_DISTANCE, games), Math::max);
    }

    @Override
    public void holdAxes(boolean held) {
        axesOnlyGrow = held;
    }

    @Override
    public Optional<Point2D> place(Line line, double from, double time, List<Rectangle2D> plots) {
        return Optional.of(
                Plots.place(plot, distance(line, from, time), Quantity.HEIGHT.at(line.at(time)), plots.get(0)));
    }

    @Override
    public JFreeChart chart() {
        return chart;
    }
}
