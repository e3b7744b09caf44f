package dev.footwork.report.chart;

import dev.footwork.motor.settings.Range;
import java.util.Arrays;
import java.util.List;
import org.jfree.chart.plot.XYPlot;

/** Plots one quantity for several runs, on top of each other. */
final class ChannelPlot {
    final XYPlot plot;
    private final Quantity quantity;
    private final ChartStyle style;

    ChannelPlot(Quantity quantity, ChartStyle style) {
        this.quantity = quantity;
        this.style = style;
        plot = Plots.ofLines(style, null, Plots.axis(style, quantity.title(), ""));
    }

    void show(List<Line> lines, Range seconds) {
        Range extent = Curve.extent(lines, quantity, seconds);
        Plots.fill(plot, style, lines, line -> {
            double[] times = Curve.thin(
                    line.trace(), quantity.signal(), line.ownTime(seconds), Curve.THINNING * extent.length());
            return new double[][] {
                Arrays.stream(times).map(time -> time - line.shift()).toArray(),
                Arrays.stream(times)
                        .map(time -> quantity.at(line.trace().at(time)))
                        .toArray()
            };
        });
        plot.getRangeAxis().setRange(extent.min(), extent.max());
    }
}
