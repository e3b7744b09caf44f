package dev.footwork.report;

import dev.footwork.replay.Channel;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.replay.Trace;
import java.awt.BasicStroke;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.SeriesRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.Range;
import org.jfree.data.xy.DefaultXYDataset;

/** One channel of A and B, overlaid. */
final class ChannelPlot {
    /** A thinned curve strays by at most this share of the plot's height, which is under half a pixel. */
    private static final double THINNING = 0.002;

    private static final double MARGIN = 0.1;

    final XYPlot plot;

    private final Channel channel;
    private final Range leastRange;
    private final DefaultXYDataset curves = new DefaultXYDataset();

    ChannelPlot(Quantity quantity, NumberAxis axis, ChartStyle style) {
        channel = quantity.channel();
        leastRange = quantity.leastRange();
        XYLineAndShapeRenderer lines = new XYLineAndShapeRenderer(true, false);
        lines.setDrawSeriesLineAsPath(true);
        style.sides().forEach((side, colour) -> {
            // A is wider and lies under B, so both show where they agree.
            float width = (side == Side.A ? 3f : 1.6f) * (style.standalone() ? 1.2f : 0.9f);
            lines.setSeriesPaint(side.ordinal(), colour);
            lines.setSeriesStroke(side.ordinal(), new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL));
        });
        plot = new XYPlot(curves, null, axis, lines);
        plot.setSeriesRenderingOrder(SeriesRenderingOrder.FORWARD);
    }

    void show(Sides<Trace> traces, double from, double to) {
        Range range =
                Range.combine(leastRange, Range.combine(extent(traces.a(), from, to), extent(traces.b(), from, to)));
        traces.forEach((side, trace) ->
                curves.addSeries(side, Curve.thin(trace, channel, from, to, THINNING * range.getLength())));
        plot.getRangeAxis().setRange(Range.expand(range, MARGIN, MARGIN));
    }

    private Range extent(Trace trace, double from, double to) {
        DoubleSummaryStatistics values = IntStream.rangeClosed(trace.rowAt(from), trace.rowAt(to))
                .mapToDouble(row -> trace.get(channel, row))
                .summaryStatistics();
        return new Range(values.getMin(), values.getMax());
    }
}
