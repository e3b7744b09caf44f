package dev.footwork.report;

import dev.footwork.geometry.Extent;
import dev.footwork.lab.reach.ground.Spot;
import dev.footwork.motor.settings.Range;
import dev.footwork.report.chart.ChartStyle;
import dev.footwork.report.chart.Picture;
import dev.footwork.report.chart.Plots;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.annotations.XYPointerAnnotation;
import org.jfree.chart.annotations.XYShapeAnnotation;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.TextAnchor;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The painted ground, as a map from above. Higher ground is paler, and covers what is under it. */
final class ReachPicture {
    /** The pixels that the plot is wide, and those that the title, the legend and the axis add to its height. */
    private static final double PLOT_WIDTH = 1090;

    private static final int FRAME_HEIGHT = 150;
    private static final Range PLOT_HEIGHT = new Range(300, 1200);

    /** Ground is shaded in so many bands of height, the highest of which is mixed with this share of white. */
    private static final int BANDS = 24;

    private static final double PALEST = 0.6;

    /** The room around the ground, in metres. */
    private static final double MARGIN = 2;

    private record Layer(int band, ReachPaint paint) {}

    private final XYPlot plot;

    private ReachPicture() {
        ChartStyle style = ChartStyle.PAPER;
        plot = Plots.ofLines(style, Plots.axis(style, "x, m", ""), Plots.axis(style, "z, m", ""));
        plot.getRangeAxis().setInverted(true);
    }

    static Picture of(ReachReport report) {
        Map<ReachPaint, List<Spot>> paints = report.paints();
        Extent extent = paints.values().stream()
                .flatMap(List::stream)
                .map(spot -> Extent.of(spot.point()))
                .reduce(Extent.of(report.level().spawn().position()), Extent::union);
        ReachPicture picture = new ReachPicture();
        int height = picture.frame(extent.grown(MARGIN));
        picture.paint(paints, extent);
        picture.mark("Spawn", report.level().spawn().position());
        for (int i = 0; i < report.targets().size(); i++) {
            picture.mark("Target " + (i + 1), report.targets().get(i).position());
        }
        JFreeChart chart = Plots.chart(ChartStyle.PAPER, picture.plot);
        LegendItemCollection items = new LegendItemCollection();
        report.legend().forEach((paint, label) -> items.add(new LegendItem(label, new Color(paint.rgb()))));
        chart.addLegend(Plots.legend(ChartStyle.PAPER, () -> items));
        return Picture.of(chart, report.title(), height + FRAME_HEIGHT);
    }

    /** Gives both axes one scale, and returns the plot's height in pixels. */
    private int frame(Extent extent) {
        Vector3d size = extent.size();
        double height = PLOT_HEIGHT.clamp(PLOT_WIDTH * size.z / size.x);
        double metresPerPixel = Math.max(size.x / PLOT_WIDTH, size.z / height);
        plot.getDomainAxis().setRangeAboutValue(extent.centre().x, metresPerPixel * PLOT_WIDTH);
        plot.getRangeAxis().setRangeAboutValue(extent.centre().z, metresPerPixel * height);
        return (int) height;
    }

    private void paint(Map<ReachPaint, List<Spot>> paints, Extent extent) {
        double bandHeight = Math.max(Spot.SPACING, extent.size().y / BANDS);
        Map<Layer, List<Spot>> layers =
                new TreeMap<>(Comparator.comparingInt(Layer::band).thenComparing(Layer::paint));
        paints.forEach((paint, spots) -> spots.forEach(spot -> layers.computeIfAbsent(
                        new Layer(
                                (int) Math.round(
                                        (spot.point().y() - extent.least().y()) / bandHeight),
                                paint),
                        any -> new ArrayList<>())
                .add(spot)));
        // The square root sets low ledges apart from the floor, even in a level with a tower.
        layers.forEach((layer, spots) -> {
            Color colour = ChartStyle.mix(
                    new Color(layer.paint.rgb()), Color.WHITE, PALEST * Math.sqrt((double) layer.band / BANDS));
            plot.addAnnotation(new XYShapeAnnotation(outlineOf(spots), new BasicStroke(0.5f), colour, colour), false);
        });
    }

    /** Neighbours in a row become one rectangle, which keeps an SVG small. */
    private static Shape outlineOf(List<Spot> spots) {
        Map<Long, Set<Long>> rows = spots.stream()
                .collect(Collectors.groupingBy(
                        spot -> cell(spot.point().z()),
                        TreeMap::new,
                        Collectors.mapping(spot -> cell(spot.point().x()), Collectors.toCollection(TreeSet::new))));
        Path2D outline = new Path2D.Double();
        rows.forEach((row, cells) -> {
            for (long first : cells) {
                if (!cells.contains(first - 1)) {
                    long length = LongStream.iterate(first, cells::contains, cell -> cell + 1)
                            .count();
                    double side = Spot.SPACING;
                    outline.append(new Rectangle2D.Double(first * side, row * side, length * side, side), false);
                }
            }
        });
        return outline;
    }

    private void mark(String name, Vector3dc point) {
        XYPointerAnnotation pointer = new XYPointerAnnotation(name, point.x(), point.z(), -Math.PI / 2);
        pointer.setTipRadius(0);
        pointer.setBaseRadius(18);
        pointer.setFont(plot.getDomainAxis().getLabelFont());
        pointer.setTextAnchor(TextAnchor.BOTTOM_CENTER);
        pointer.setBackgroundPaint(Color.WHITE);
        plot.addAnnotation(pointer, false);
    }

    private static long cell(double metres) {
        return (long) Math.floor(metres / Spot.SPACING);
    }
}
