package dev.footwork.report.chart;

import dev.footwork.motor.settings.Range;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;
import org.jspecify.annotations.Nullable;

/** An axis whose range is set by hand. Upright, it has {@link Ticks}; JFreeChart's own leave a low plot with only 0. */
final class Axis extends NumberAxis {
    private static final long serialVersionUID = 1;

    /** A plot with room to spare has about this many steps, which are then further apart than the text needs. */
    private static final int MOST_STEPS = 9;

    private static final double LINE_SPACING = 1.25;

    Axis(@Nullable String title) {
        super(title);
    }

    /** Covers the range. If it {@code onlyGrows}, it also keeps what it covered before. */
    static void cover(ValueAxis axis, Range range, boolean onlyGrows) {
        org.jfree.data.Range wanted = new org.jfree.data.Range(range.min(), range.max());
        axis.setRange(onlyGrows ? org.jfree.data.Range.combine(axis.getRange(), wanted) : wanted);
    }

    @Override
    protected List<NumberTick> refreshTicksVertical(Graphics2D graphics, Rectangle2D area, RectangleEdge edge) {
        Range range = new Range(getLowerBound(), getUpperBound());
        double linesOfText =
                area.getHeight() / (LINE_SPACING * getTickLabelFont().getSize2D());
        TextAnchor anchor = edge.equals(RectangleEdge.LEFT) ? TextAnchor.CENTER_RIGHT : TextAnchor.CENTER_LEFT;
        return DoubleStream.of(Ticks.within(range, range.length() / new Range(1, MOST_STEPS).clamp(linesOfText)))
                .mapToObj(
                        value -> new NumberTick(value, getNumberFormatOverride().format(value), anchor, anchor, 0))
                .toList();
    }
}
