package dev.footwork.report.chart;

import dev.footwork.lab.Health;
import dev.footwork.lab.MetricGroup;
import dev.footwork.lab.solve.Sweep;
import dev.footwork.motor.settings.Range;
import dev.footwork.report.text.Figures;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.LookupPaintScale;
import org.jfree.chart.renderer.PaintScale;
import org.jfree.chart.renderer.xy.XYBlockRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.title.PaintScaleLegend;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.util.ShapeUtils;
import org.jfree.data.xy.DefaultXYDataset;
import org.jfree.data.xy.DefaultXYZDataset;

/**
 * Draws a sweep's first metric, as a curve over one setting or a heat map over two. A point at which the preset does
 * not work gets a mark instead of a value.
 */
public final class SweepChart {
    /** Five colours of the viridis scale, whose lightness rises evenly for every kind of colour vision. */
    private static final List<Color> HEAT = Stream.of(0x440154, 0x3b528b, 0x21918c, 0x5ec962, 0xfde725)
            .map(Color::new)
            .toList();

    private static final int SHADES = 64;
    private static final Color UNSTABLE = new Color(0xe5484d);
    private static final Color NEVER_LIFTS = new Color(0x8b949e);

    /** How strongly the region round a mark is tinted. */
    private static final double TINT = 0.25;

    /** The scale spans at least this fraction of the value, so that rounding errors do not look like a pattern. */
    private static final double LEAST_SPREAD = 0.01;

    private final SweepResult result;
    private final ChartStyle style;
    private final Sweep.Axis across;
    private final Range values;

    private SweepChart(SweepResult result, ChartStyle style) {
        this.result = result;
        this.style = style;
        across = result.sweep().axes().get(0);
        DoubleSummaryStatistics sound = result.points().stream()
                .mapToDouble(this::value)
                .filter(Double::isFinite)
                .summaryStatistics();
        double middle = sound.getCount() == 0 ? 0 : (sound.getMin() + sound.getMax()) / 2;
        double half =
                Math.max((sound.getMax() - sound.getMin()) / 2, LEAST_SPREAD * (middle == 0 ? 1 : Math.abs(middle)));
        values = new Range(middle - half, middle + half);
    }

    public static JFreeChart of(SweepResult result, ChartStyle style) {
        SweepChart chart = new SweepChart(result, style);
        return result.sweep().axes().size() == 1
                ? chart.curve()
                : chart.heatMap(result.sweep().axes().get(1));
    }

    private JFreeChart curve() {
        NumberAxis up = Plots.axis(style, Figures.title(result.metric()), "");
        double room = values.length() / 20;
        up.setRange(values.min() - room, values.max() + room);
        XYPlot plot = Plots.ofLines(style, axis(across), up);
        DefaultXYDataset curve = new DefaultXYDataset();
        curve.addSeries(0, new double[][] {column(point -> true, at(across)), column(point -> true, this::value)});
        plot.setDataset(curve);
        XYLineAndShapeRenderer line = (XYLineAndShapeRenderer) plot.getRenderer();
        line.setSeriesPaint(0, style.rates().get(2));
        line.setSeriesStroke(0, new BasicStroke(2));
        line.setSeriesShape(0, new Ellipse2D.Double(-2.5, -2.5, 5, 5));
        line.setDefaultShapesVisible(true);
        return marked(plot, point -> values.min() + values.length() / 2, values.length() + 2 * room);
    }

    private JFreeChart heatMap(Sweep.Axis up) {
        LookupPaintScale scale = new LookupPaintScale(values.min(), Math.nextUp(values.max()), heat(1));
        IntStream.range(0, SHADES)
                .forEach(i -> scale.add(values.min() + values.length() * i / SHADES, heat(i / (SHADES - 1.0))));
        XYPlot plot = Plots.dress(style, new XYPlot(null, axis(across), axis(up), null));
        addBlocks(plot, point -> !Double.isNaN(value(point)), at(up), cell(up), scale);
        JFreeChart chart = marked(plot, at(up), cell(up));
        PaintScaleLegend key = new PaintScaleLegend(scale, Plots.axis(style, Figures.title(result.metric()), ""));
        key.setPosition(RectangleEdge.RIGHT);
        key.setAxisLocation(AxisLocation.BOTTOM_OR_RIGHT);
        key.setBackgroundPaint(style.background());
        key.setMargin(8, 12, 56, 0);
        chart.addSubtitle(key);
        chart.setAntiAlias(false);
        chart.setTextAntiAlias(true);
        return chart;
    }

    private JFreeChart marked(XYPlot plot, ToDoubleFunction<Sweep.Point> up, double height) {
        LegendItemCollection items = new LegendItemCollection();
        plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
        for (Health health : List.of(Health.UNSTABLE, Health.NEVER_LIFTS)) {
            Predicate<Sweep.Point> has = point -> point.measurement().health() == health;
            if (result.points().stream().anyMatch(has)) {
                Color colour = health == Health.UNSTABLE ? UNSTABLE : NEVER_LIFTS;
                Shape mark = health == Health.UNSTABLE
                        ? ShapeUtils.createDiagonalCross(3, 0.6f)
                        : new Rectangle2D.Double(-4, -1, 8, 2);
                addBlocks(
                        plot,
                        point -> has.test(point) && Double.isNaN(value(point)),
                        up,
                        height,
                        new LookupPaintScale(0, 1, style.tint(colour, TINT)));
                XYLineAndShapeRenderer marks = new XYLineAndShapeRenderer(false, true);
                marks.setSeriesPaint(0, colour);
                marks.setSeriesShape(0, mark);
                add(plot, has, up, marks);
                items.add(new LegendItem(health.label(), null, null, null, mark, colour));
            }
        }
        JFreeChart chart = Plots.chart(style, plot);
        chart.addLegend(Plots.legend(style, () -> items));
        return chart;
    }

    private void addBlocks(
            XYPlot plot,
            Predicate<Sweep.Point> which,
            ToDoubleFunction<Sweep.Point> up,
            double height,
            PaintScale scale) {
        XYBlockRenderer blocks = new XYBlockRenderer();
        blocks.setBlockWidth(cell(across));
        blocks.setBlockHeight(height);
        blocks.setPaintScale(scale);
        add(plot, which, up, blocks);
    }

    private void add(
            XYPlot plot, Predicate<Sweep.Point> which, ToDoubleFunction<Sweep.Point> up, XYItemRenderer renderer) {
        DefaultXYZDataset points = new DefaultXYZDataset();
        double[] heat = column(which, point -> Double.isNaN(value(point)) ? 0 : values.clamp(value(point)));
        points.addSeries(0, new double[][] {column(which, at(across)), column(which, up), heat});
        int index = plot.getDatasetCount();
        plot.setDataset(index, points);
        plot.setRenderer(index, renderer);
    }

    private NumberAxis axis(Sweep.Axis axis) {
        NumberAxis drawn = Plots.axis(style, Figures.title(axis.setting()), "");
        drawn.setRange(
                Math.min(axis.from(), axis.to()) - cell(axis) / 2, Math.max(axis.from(), axis.to()) + cell(axis) / 2);
        return drawn;
    }

    /**
     * An unstable preset's metrics are meaningless, so they are not drawn. A preset whose jump never lifts off can
     * still walk, so its run metrics are.
     */
    private double value(Sweep.Point point) {
        Health health = point.measurement().health();
        boolean counts = health == Health.SOUND
                || (health == Health.NEVER_LIFTS && result.metric().group() == MetricGroup.RUN);
        return counts ? point.measurement().get(result.metric()).orElse(Double.NaN) : Double.NaN;
    }

    private double[] column(Predicate<Sweep.Point> which, ToDoubleFunction<Sweep.Point> part) {
        return result.points().stream().filter(which).mapToDouble(part).toArray();
    }

    private static ToDoubleFunction<Sweep.Point> at(Sweep.Axis axis) {
        return point -> point.settings().get(axis.setting());
    }

    private static double cell(Sweep.Axis axis) {
        return axis.from() == axis.to() ? 1 : Math.abs(axis.to() - axis.from()) / Math.max(1, axis.count() - 1);
    }

    private static Color heat(double share) {
        double place = share * (HEAT.size() - 1);
        int stop = Math.min((int) place, HEAT.size() - 2);
        return ChartStyle.mix(HEAT.get(stop), HEAT.get(stop + 1), place - stop);
    }
}
