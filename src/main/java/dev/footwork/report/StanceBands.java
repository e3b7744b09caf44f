package dev.footwork.report;

import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.replay.Trace;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import org.jfree.chart.annotations.AbstractXYAnnotation;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleEdge;
import org.jspecify.annotations.Nullable;

/** The ground state as a band for each side: strong where the feet are down, and all but empty in the air. */
final class StanceBands extends AbstractXYAnnotation {
    private static final double GAP_PIXELS = 2;
    private static final double TEXT_MARGIN_PIXELS = 2;

    /** From this strength on, a band is nearer to its side's colour than to the background. */
    private static final double STRONG = 0.7;

    private final ChartStyle style;
    private @Nullable Sides<Trace> traces;

    StanceBands(ChartStyle style) {
        this.style = style;
    }

    void show(Sides<Trace> shown) {
        traces = shown;
    }

    @Override
    @SuppressWarnings("checkstyle:ParameterNumber")
    public void draw(
            Graphics2D graphics,
            XYPlot plot,
            Rectangle2D area,
            ValueAxis time,
            ValueAxis unused,
            int rendererIndex,
            PlotRenderingInfo info) {
        if (traces == null) {
            return;
        }
        graphics.setFont(Typeface.regular(style.fontSize() - 1));
        double height = (area.getHeight() - GAP_PIXELS) / 2;
        traces.forEach((side, trace) -> {
            double top = area.getY() + side.ordinal() * (height + GAP_PIXELS);
            drawBand(graphics, new Rectangle2D.Double(area.getX(), top, area.getWidth(), height), time, side, trace);
        });
    }

    private void drawBand(Graphics2D graphics, Rectangle2D band, ValueAxis time, Side side, Trace trace) {
        int last = trace.rowAt(time.getUpperBound());
        int start = trace.rowAt(time.getLowerBound());
        for (int row = start + 1; row <= last + 1; row++) {
            Stance stance = Stance.of(trace, start);
            if (row > last || Stance.of(trace, row) != stance) {
                double end = row > last ? Math.min(time.getUpperBound(), trace.duration()) : trace.time(row);
                double left =
                        Math.max(band.getMinX(), time.valueToJava2D(trace.time(start), band, RectangleEdge.BOTTOM));
                double right = time.valueToJava2D(end, band, RectangleEdge.BOTTOM);
                drawStretch(
                        graphics,
                        new Rectangle2D.Double(left, band.getY(), right - left, band.getHeight()),
                        side,
                        stance);
                start = row;
            }
        }
    }

    private void drawStretch(Graphics2D graphics, Rectangle2D stretch, Side side, Stance stance) {
        double strength = switch (stance) {
            case AIR -> 0.05;
            case SLIDE, WATER -> 0.17;
            case LADDER -> 0.5;
            case GROUND -> 0.3;
            case LAND, CROUCH -> 0.75;
            case PUSH -> 1;
        };
        graphics.setPaint(style.tint(side, strength));
        graphics.fill(stretch);
        FontMetrics metrics = graphics.getFontMetrics();
        int width = metrics.stringWidth(stance.word());
        if (width + 2 * TEXT_MARGIN_PIXELS < stretch.getWidth()) {
            graphics.setPaint(strength < STRONG ? style.text() : style.background());
            double baseline = stretch.getCenterY() + (metrics.getAscent() - metrics.getDescent()) / 2.0 - 1;
            graphics.drawString(stance.word(), (float) (stretch.getCenterX() - width / 2.0), (float) baseline);
        }
    }
}
