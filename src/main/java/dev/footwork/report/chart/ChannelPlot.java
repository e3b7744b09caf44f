package dev.footwork.report.chart;

import dev.footwork.files.GameTrace;
import dev.footwork.motor.settings.Range;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jfree.chart.plot.XYPlot;

/** Plots one quantity for several runs, on top of each other. */
final class ChannelPlot {
    final XYPlot plot;
    final Quantity quantity;
    private final ChartStyle style;

    ChannelPlot(Quantity quantity, ChartStyle style) {
        this.quantity = quantity;
        this.style = style;
        plot = Plots.ofLines(style, null, Plots.axis(style, quantity.title(), ""));
    }

    void show(List<Line> lines, Optional<GameTrace> game, Range seconds, boolean axisOnlyGrows) {
        Optional<Samples> recorded = game.flatMap(quantity::in);
        Range extent = Curve.extent(lines, recorded, quantity, seconds);
        Axis.cover(plot.getRangeAxis(), extent, axisOnlyGrows);
        Plots.fill(plot, style, lines, line -> {
            double[] times = Curve.thin(
                    Samples.of(line.trace(), quantity.signal()),
                    line.ownTime(seconds),
                    Curve.THINNING * extent.length());
            return new double[][] {
                Arrays.stream(times).map(time -> time - line.shift()).toArray(),
                Arrays.stream(times)
                        .map(time -> quantity.at(line.trace().at(time)))
                        .toArray()
            };
        });
        Plots.fillGame(plot, recorded.map(samples -> {
            double[] times = Curve.thin(samples, seconds, Curve.THINNING * extent.length());
            return new double[][] {times, Arrays.stream(times).map(samples::at).toArray()};
        }));
    }
}
