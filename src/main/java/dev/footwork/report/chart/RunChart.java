package dev.footwork.report.chart;

import dev.footwork.files.GameTrace;
import dev.footwork.motor.settings.Range;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.PlotRenderingInfo;

/** A chart of some runs. */
public sealed interface RunChart permits TraceChart, ArcChart {
    /** Shows the lines over a stretch of time. Later lines lie over earlier ones, and a game's trace over all. */
    void show(List<Line> lines, Optional<GameTrace> game, Range seconds);

    /** While this is on, the axes grow but do not shrink, so that a curve that is being dragged stays in hand. */
    void holdAxes(boolean held);

    /**
     * Where a line's height is drawn for {@code time}. It is empty if the chart does not show the height.
     *
     * @param from the time at the chart's start
     * @param plots what {@link #draw} returned
     */
    Optional<Point2D> place(Line line, double from, double time, List<Rectangle2D> plots);

    JFreeChart chart();

    /** Draws the chart, and returns where its plots lie, from the top down. */
    default List<Rectangle2D> draw(Graphics2D graphics, Rectangle2D area) {
        ChartRenderingInfo info = new ChartRenderingInfo(null);
        chart().draw(graphics, area, info);
        PlotRenderingInfo plots = info.getPlotInfo();
        return plots.getSubplotCount() == 0
                ? List.of(plots.getDataArea())
                : IntStream.range(0, plots.getSubplotCount())
                        .mapToObj(index -> plots.getSubplotInfo(index).getDataArea())
                        .toList();
    }
}
