package dev.footwork.report.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItemSource;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnitSource;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.SeriesRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.xy.DefaultXYDataset;
import org.jspecify.annotations.Nullable;

/** Builds JFreeChart's plots and axes in a {@link ChartStyle}. */
public final class Plots {
    /** The width for the numbers left of a plot in the window. It is fixed so that the plot does not shift. */
    static final double AXIS_PIXELS = 44;

    /** The top and the right inset leave room for half of a number at the very end of an axis. */
    private static final RectangleInsets WINDOW_INSETS = new RectangleInsets(8, 8, 4, 18);

    /** The game's line is dashed and lies over the runs, so that a run shows through it where the two agree. */
    static final BasicStroke GAME_STROKE =
            new BasicStroke(2, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, new float[] {5, 5}, 0);

    private static final int GAME_LAYER = 1;

    private Plots() {}

    public static JFreeChart chart(ChartStyle style, XYPlot plot) {
        if (!style.standalone()) {
            AxisSpace space = new AxisSpace();
            space.setLeft(AXIS_PIXELS);
            plot.setFixedRangeAxisSpace(space);
            plot.setInsets(WINDOW_INSETS);
        }
        JFreeChart chart = new JFreeChart(null, null, plot, false);
        // In the window, the pane behind the chart is the background already.
        chart.setBackgroundPaint(style.standalone() ? style.background() : null);
        chart.setNotify(false);
        return chart;
    }

    /** An empty plot of lines, which {@link #fill} draws on. */
    public static XYPlot ofLines(ChartStyle style, @Nullable NumberAxis across, NumberAxis up) {
        XYLineAndShapeRenderer lines = new XYLineAndShapeRenderer(true, false);
        lines.setDrawSeriesLineAsPath(true);
        XYPlot plot = dress(style, new XYPlot(null, across, up, lines));
        plot.setSeriesRenderingOrder(SeriesRenderingOrder.FORWARD);
        plot.setRenderer(GAME_LAYER, gameRenderer(style));
        plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
        return plot;
    }

    /**
     * Adds a curve to the plot for each line, cut to the plot's axes. Its points come as two arrays: the x values and
     * the y values.
     *
     * <p>Every line but the top one is drawn again in dashes. They vanish on the line itself, and show it where it
     * lies under another. Thin lines of two colours would blend into a third instead.
     */
    static void fill(XYPlot plot, ChartStyle style, List<Line> lines, Function<Line, double[][]> points) {
        DefaultXYDataset curves = new DefaultXYDataset();
        List<double[][]> drawn = lines.stream()
                .map(line -> line.pen().isFaint() ? Curve.cut(points.apply(line), boundsOf(plot)) : points.apply(line))
                .toList();
        for (int i = 0; i < lines.size(); i++) {
            Pen pen = lines.get(i).pen();
            add(plot, curves, drawn.get(i), style.colour(pen), style.stroke(pen));
        }
        int[] present = IntStream.range(0, lines.size())
                .filter(i -> !lines.get(i).pen().isFaint())
                .toArray();
        for (int turn = 0; turn < present.length - 1; turn++) {
            Pen pen = lines.get(present[turn]).pen();
            add(plot, curves, drawn.get(present[turn]), style.colour(pen), style.dashes(pen, turn, present.length));
        }
        plot.setDataset(curves);
    }

    private static void add(XYPlot plot, DefaultXYDataset curves, double[][] points, Color colour, BasicStroke stroke) {
        int series = curves.getSeriesCount();
        plot.getRenderer().setSeriesPaint(series, colour, false);
        plot.getRenderer().setSeriesStroke(series, stroke, false);
        curves.addSeries(series, points);
    }

    /** The pixel of a point, in a plot that was drawn over this area. */
    static Point2D place(XYPlot plot, double x, double y, Rectangle2D area) {
        return new Point2D.Double(
                plot.getDomainAxis().valueToJava2D(x, area, RectangleEdge.BOTTOM),
                plot.getRangeAxis().valueToJava2D(y, area, RectangleEdge.LEFT));
    }

    private static Rectangle2D boundsOf(XYPlot plot) {
        org.jfree.data.Range across = plot.getDomainAxis().getRange();
        org.jfree.data.Range up = plot.getRangeAxis().getRange();
        return new Rectangle2D.Double(across.getLowerBound(), up.getLowerBound(), across.getLength(), up.getLength());
    }

    /** Sets the game's curve, whose points come as in {@link #fill}, or takes it away. */
    static void fillGame(XYPlot plot, Optional<double[][]> points) {
        DefaultXYDataset curve = new DefaultXYDataset();
        points.ifPresent(xy -> curve.addSeries(0, xy));
        plot.setDataset(GAME_LAYER, curve);
    }

    private static XYLineAndShapeRenderer gameRenderer(ChartStyle style) {
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, false);
        renderer.setDrawSeriesLineAsPath(true);
        renderer.setSeriesPaint(0, style.game(), false);
        renderer.setSeriesStroke(0, GAME_STROKE, false);
        return renderer;
    }

    static XYPlot dress(ChartStyle style, XYPlot plot) {
        plot.setBackgroundPaint(null);
        plot.setOutlineVisible(false);
        plot.setDomainGridlinePaint(style.grid());
        plot.setRangeGridlinePaint(style.grid());
        plot.setDomainGridlineStroke(new BasicStroke(1));
        plot.setRangeGridlineStroke(new BasicStroke(1));
        return plot;
    }

    /** In the window an axis has no title, and writes {@code suffix} after each number instead. */
    public static NumberAxis axis(ChartStyle style, String title, String suffix) {
        NumberAxis axis = new Axis(style.standalone() ? title : null);
        axis.setAutoRange(false);
        axis.setLabelFont(Typeface.regular(style.fontSize()));
        axis.setLabelPaint(style.text());
        axis.setTickLabelFont(Typeface.regular(style.fontSize() - 1));
        axis.setTickLabelPaint(style.text());
        axis.setAxisLineVisible(false);
        axis.setTickMarksVisible(false);
        axis.setNumberFormatOverride(new DecimalFormat(
                "0.###" + (style.standalone() ? "" : suffix), DecimalFormatSymbols.getInstance(Locale.ROOT)));
        axis.setStandardTickUnits(new NumberTickUnitSource());
        double room = style.standalone() ? 8 : 2;
        axis.setTickLabelInsets(new RectangleInsets(room, 12, room, style.standalone() ? 12 : 6));
        return axis;
    }

    public static LegendTitle legend(ChartStyle style, LegendItemSource items) {
        LegendTitle legend = new LegendTitle(items);
        legend.setItemFont(Typeface.regular(style.fontSize()));
        legend.setItemPaint(style.text());
        legend.setItemLabelPadding(new RectangleInsets(4, 4, 4, 24));
        legend.setPosition(RectangleEdge.TOP);
        return legend;
    }
}
