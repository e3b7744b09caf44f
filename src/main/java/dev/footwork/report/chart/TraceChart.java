package dev.footwork.report.chart;

import dev.footwork.files.GameTrace;
import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Cut;
import dev.footwork.replay.Trace;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.CombinedDomainXYPlot;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleAnchor;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;

/** Plots some quantities above a band that shows the ground state. All the runs share one time axis. */
public final class TraceChart implements RunChart {
    /** In a picture, a plot of curves is as high as this many bands. */
    private static final int CURVE_WEIGHT = 5;

    /** In the window, a band is just high enough for its label, and the curves get the rest. */
    private static final int BAND_PIXELS = 15;

    private static final int TIME_AXIS_PIXELS = 30;
    private static final double PLOT_GAP_PIXELS = 8;

    /** The time axis is extended by this much at each end, so that points exactly on an end still count as inside. */
    private static final double EDGE_SECONDS = 1e-6;

    private final ChartStyle style;
    private final JFreeChart chart;
    private final NumberAxis time;
    private final List<ChannelPlot> curves;
    private final StanceBands bands;
    private final XYPlot bandPlot;
    private boolean axesOnlyGrow;
    private int bandCount;

    /** It needs at least one quantity. */
    public TraceChart(List<Quantity> quantities, ChartStyle style) {
        this.style = style;
        time = Plots.axis(style, "Time, s", " s");
        curves = quantities.stream()
                .map(quantity -> new ChannelPlot(quantity, style))
                .toList();
        bands = new StanceBands(style);
        bandPlot = bandPlot(style, bands);
        CombinedDomainXYPlot stack = new CombinedDomainXYPlot(time);
        curves.forEach(curve -> stack.add(curve.plot, CURVE_WEIGHT));
        stack.add(bandPlot);
        stack.setGap(PLOT_GAP_PIXELS);
        chart = Plots.chart(style, stack);
    }

    @Override
    public void show(List<Line> lines, Optional<GameTrace> game, Range seconds) {
        time.setRange(seconds.min() - EDGE_SECONDS, seconds.max() + EDGE_SECONDS);
        curves.forEach(curve -> curve.show(lines, game, seconds, axesOnlyGrow));
        curves.forEach(curve -> curve.plot.clearDomainMarkers());
        List<Line> present = Line.present(lines);
        bands.show(present);
        bandCount = present.size();
        bandPlot.setWeight(bandCount);
        for (int i = 0; i < Math.min(2, present.size()); i++) {
            markCuts(
                    present.get(i),
                    curves.get(i % curves.size()).plot,
                    present.get(i).ownTime(seconds));
        }
    }

    @Override
    public List<Rectangle2D> draw(Graphics2D graphics, Rectangle2D area) {
        double left = area.getHeight() - TIME_AXIS_PIXELS - BAND_PIXELS * bandCount;
        bandPlot.setWeight(BAND_PIXELS * bandCount);
        curves.forEach(curve -> curve.plot.setWeight((int) Math.max(1, left / curves.size() - PLOT_GAP_PIXELS)));
        return RunChart.super.draw(graphics, area);
    }

    @Override
    public void holdAxes(boolean held) {
        axesOnlyGrow = held;
    }

    @Override
    public Optional<Point2D> place(Line line, double from, double seconds, List<Rectangle2D> plots) {
        double height = Quantity.HEIGHT.at(line.at(seconds));
        return IntStream.range(0, curves.size())
                .filter(i -> curves.get(i).quantity == Quantity.HEIGHT)
                .mapToObj(i -> Plots.place(curves.get(i).plot, seconds, height, plots.get(i)))
                .findFirst();
    }

    @Override
    public JFreeChart chart() {
        return chart;
    }

    private void markCuts(Line line, XYPlot plot, Range own) {
        Trace trace = line.trace();
        for (int row = trace.rowAt(own.min()) + 1, last = trace.rowAt(own.max()); row <= last; row++) {
            if (trace.cut(row) != Cut.NONE) {
                ValueMarker marker =
                        new ValueMarker(trace.time(row) - line.shift(), style.colour(line.pen()), new BasicStroke(1));
                marker.setLabel(line.shortName() + " " + verbOf(trace.cut(row)));
                marker.setLabelFont(Typeface.regular(style.fontSize()));
                marker.setLabelPaint(style.colour(line.pen()));
                marker.setLabelBackgroundColor(style.background());
                // A respawn and a rejoin often come together, so their labels need different corners. The lower left
                // one is free, because the curve of a fall comes down from above.
                boolean rejoin = trace.cut(row) == Cut.REJOIN;
                marker.setLabelAnchor(rejoin ? RectangleAnchor.TOP_LEFT : RectangleAnchor.BOTTOM_LEFT);
                marker.setLabelTextAnchor(rejoin ? TextAnchor.TOP_RIGHT : TextAnchor.BOTTOM_RIGHT);
                marker.setLabelOffset(new RectangleInsets(1, rejoin ? 4 : 24, 1, 4));
                plot.addDomainMarker(marker);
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
        NumberAxis axis = Plots.axis(style, "State", "");
        axis.setTickLabelsVisible(false);
        XYPlot plot = Plots.dress(style, new XYPlot(null, null, axis, null));
        plot.setRangeGridlinesVisible(false);
        plot.setDomainGridlinesVisible(false);
        plot.addAnnotation(bands);
        return plot;
    }
}
