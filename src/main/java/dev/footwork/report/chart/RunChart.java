package dev.footwork.report.chart;

import dev.footwork.files.GameTrace;
import dev.footwork.motor.settings.Range;
import java.awt.Graphics2D;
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
