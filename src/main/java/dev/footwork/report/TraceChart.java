package dev.footwork.report;

import dev.footwork.replay.Cut;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.replay.Trace;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnitSource;
import org.jfree.chart.plot.CombinedDomainXYPlot;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleAnchor;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;

/** Some quantities over the ground state, with A and B overlaid on one time axis. */
public final class TraceChart {
    private static final int CURVE_WEIGHT = 5;
    private static final int BAND_WEIGHT = 2;
    private static final double PLOT_GAP_PIXELS = 8;
    private static final double AXIS_PIXELS = 44;

    /** A hair over each end of the time axis keeps points at the very ends from counting as off the plot. */
    private static final double EDGE_SECONDS = 1e-6;

    private final ChartStyle style;
    private final JFreeChart chart;
    private final NumberAxis time;
    private final List<ChannelPlot> curves;
    private final StanceBands bands;

    public TraceChart(List<Quantity> quantities, ChartStyle style) {
        this.style = style;
        time = axis(style, "Time, s");
        curves = quantities.stream()
                .map(quantity -> new ChannelPlot(quantity, axis(style, quantity.title()), style))
                .toList();
        bands = new StanceBands(style);
        CombinedDomainXYPlot stack = new CombinedDomainXYPlot(time);
        curves.forEach(curve -> stack.add(dress(style, curve.plot), CURVE_WEIGHT));
        stack.add(bandPlot(style, bands), BAND_WEIGHT);
        stack.setGap(PLOT_GAP_PIXELS);
        if (!style.standalone()) {
            AxisSpace space = new AxisSpace();
            space.setLeft(AXIS_PIXELS);
            stack.setFixedRangeAxisSpace(space);
            time.setNumberFormatOverride(new DecimalFormat("0.## s", DecimalFormatSymbols.getInstance(Locale.ROOT)));
        }
        chart = new JFreeChart(null, null, stack, false);
        chart.setBackgroundPaint(style.background());
        chart.setNotify(false);
    }

    /** Shows the traces between two times. */
    public void show(Sides<Trace> traces, double from, double to) {
        time.setRange(from - EDGE_SECONDS, to + EDGE_SECONDS);
        curves.forEach(curve -> curve.show(traces, from, to));
        bands.show(traces);
        curves.forEach(curve -> curve.plot.clearDomainMarkers());
        traces.forEach((side, trace) -> markCuts(side, trace, from, to));
    }

    /** Draws the chart, and returns where its plots lie, from the top down. */
    public List<Rectangle2D> draw(Graphics2D graphics, Rectangle2D area) {
        ChartRenderingInfo info = new ChartRenderingInfo(null);
        chart.draw(graphics, area, info);
        PlotRenderingInfo stack = info.getPlotInfo();
        return IntStream.range(0, stack.getSubplotCount())
                .mapToObj(index -> stack.getSubplotInfo(index).getDataArea())
                .toList();
    }

    JFreeChart chart() {
        return chart;
    }

    private void markCuts(Side side, Trace trace, double from, double to) {
        for (int row = trace.rowAt(from) + 1, last = trace.rowAt(to); row <= last; row++) {
            if (trace.cut(row) != Cut.NONE) {
                ValueMarker marker =
                        new ValueMarker(trace.time(row), style.sides().get(side), new BasicStroke(1));
                marker.setLabel(side + " " + verbOf(trace.cut(row)));
                marker.setLabelFont(Typeface.regular(style.fontSize()));
                marker.setLabelPaint(style.sides().get(side));
                marker.setLabelBackgroundColor(style.background());
                // A respawn and a rejoin often come together. The end of a fall leaves the lower left clear.
                boolean rejoin = trace.cut(row) == Cut.REJOIN;
                marker.setLabelAnchor(rejoin ? RectangleAnchor.TOP_LEFT : RectangleAnchor.BOTTOM_LEFT);
                marker.setLabelTextAnchor(rejoin ? TextAnchor.TOP_RIGHT : TextAnchor.BOTTOM_RIGHT);
                marker.setLabelOffset(new RectangleInsets(1, rejoin ? 4 : 24, 1, 4));
                curves.get(side.ordinal() % curves.size()).plot.addDomainMarker(marker);
            }
        }
    }

    private static String verbOf(Cut cut) {
        return switch (cut) {
            case REJOIN -> "rejoins";
            case CRUSH -> "is crushed";
            case RESPAWN, NONE -> "respawns";
        };
    }

    private static XYPlot bandPlot(ChartStyle style, StanceBands bands) {
        NumberAxis axis = axis(style, "State");
        axis.setTickLabelsVisible(false);
        XYPlot plot = dress(style, new XYPlot(null, null, axis, null));
        plot.setRangeGridlinesVisible(false);
        plot.setDomainGridlinesVisible(false);
        plot.addAnnotation(bands);
        return plot;
    }

    private static XYPlot dress(ChartStyle style, XYPlot plot) {
        plot.setBackgroundPaint(null);
        plot.setOutlineVisible(false);
        plot.setDomainGridlinePaint(style.grid());
        plot.setRangeGridlinePaint(style.grid());
        plot.setDomainGridlineStroke(new BasicStroke(1));
        plot.setRangeGridlineStroke(new BasicStroke(1));
        return plot;
    }

    private static NumberAxis axis(ChartStyle style, String title) {
        NumberAxis axis = new NumberAxis(style.standalone() ? title : null);
        axis.setLabelFont(Typeface.regular(style.fontSize()));
        axis.setLabelPaint(style.text());
        axis.setTickLabelFont(Typeface.regular(style.fontSize() - 1));
        axis.setTickLabelPaint(style.text());
        axis.setAxisLineVisible(false);
        axis.setTickMarksVisible(false);
        axis.setNumberFormatOverride(new DecimalFormat("0.###", DecimalFormatSymbols.getInstance(Locale.ROOT)));
        axis.setStandardTickUnits(new NumberTickUnitSource());
        double room = style.standalone() ? 8 : 2;
        axis.setTickLabelInsets(new RectangleInsets(room, 12, room, 12));
        return axis;
    }
}
