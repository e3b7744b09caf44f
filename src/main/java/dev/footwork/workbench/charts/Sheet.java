package dev.footwork.workbench.charts;

import dev.footwork.report.chart.ArcChart;
import dev.footwork.report.chart.ChartStyle;
import dev.footwork.report.chart.Pen;
import dev.footwork.report.chart.Quantity;
import dev.footwork.report.chart.RunChart;
import dev.footwork.report.chart.TraceChart;
import dev.footwork.workbench.style.Palette;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.layout.Region;

/** One kind of chart in one theme, with the readouts and the cursor's marks that go with it. */
final class Sheet {
    private static final double DOT_PIXELS = 9;

    /** All that decides which plots and readouts there are. */
    record Kind(List<Quantity> channels, boolean arc, List<Pen> pens, Palette palette) {}

    final Kind kind;
    final RunChart chart;
    final List<Readout> readouts;

    /** A line across the plots, or on an arc a dot for each run. */
    final List<Region> marks;

    Sheet(Kind kind) {
        this.kind = kind;
        List<Pen> pens = kind.pens();
        ChartStyle style = ChartCanvas.styleOf(kind.palette());
        chart = kind.arc() ? new ArcChart(style) : new TraceChart(kind.channels(), style);
        Stream<Readout> figures = kind.arc()
                ? Stream.of(Readout.of(Quantity.HEIGHT, pens), Readout.ofDistance(pens))
                : kind.channels().stream().map(channel -> Readout.of(channel, pens));
        readouts = Stream.concat(figures, Stream.of(Readout.ofStance(pens))).toList();
        marks = kind.arc()
                ? pens.stream()
                        .map(pen -> mark("arc-dot", Readout.styleOf(pen)))
                        .toList()
                : List.of(mark("time-cursor"));
    }

    static Region mark(String... styleClasses) {
        Region mark = new Region();
        mark.getStyleClass().addAll(styleClasses);
        mark.setManaged(false);
        mark.setMouseTransparent(true);
        return mark;
    }

    /** Puts each readout beside its plot. An arc has only one plot, so its readouts share that plot's height. */
    void placeReadouts(List<Rectangle2D> plots, double width) {
        for (int i = 0; i < readouts.size(); i++) {
            Rectangle2D plot = plots.get(kind.arc() ? 0 : i);
            double height = plot.getHeight() / (kind.arc() ? readouts.size() : 1);
            readouts.get(i)
                    .resizeRelocate(
                            0, Math.rint(plot.getY() + (kind.arc() ? i * height : 0)), width, Math.rint(height));
        }
    }

    void showReadouts(Drawing drawing, double time) {
        readouts.forEach(readout -> readout.show(
                new Readout.Cursor(drawing.lines(), drawing.seconds().min(), time)));
    }

    void showCursor(Drawing drawing, double time) {
        marks.forEach(mark -> mark.setVisible(drawing.seconds().contains(time)));
        if (kind.arc()) {
            for (int i = 0; i < marks.size(); i++) {
                Point2D at = drawing.place(drawing.lines().get(i), time).orElseThrow();
                marks.get(i)
                        .resizeRelocate(at.getX() - DOT_PIXELS / 2, at.getY() - DOT_PIXELS / 2, DOT_PIXELS, DOT_PIXELS);
            }
        } else {
            Rectangle2D area = drawing.area();
            marks.get(0).resizeRelocate(drawing.pixelOf(time), area.getY(), 1, area.getHeight());
        }
    }
}
