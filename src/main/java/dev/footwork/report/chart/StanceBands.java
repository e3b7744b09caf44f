package dev.footwork.report.chart;

import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Trace;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jfree.chart.annotations.AbstractXYAnnotation;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleEdge;

/** Draws a band for each run, which is strongly coloured while the feet are down and very faint in the air. */
final class StanceBands extends AbstractXYAnnotation {
    private static final double GAP_PIXELS = 2;
    private static final double TEXT_MARGIN_PIXELS = 2;

    /** From this strength on, a band is nearer to its side's colour than to the background. */
    private static final double STRONG = 0.7;

    private final ChartStyle style;
    private List<Line> lines = List.of();

    StanceBands(ChartStyle style) {
        this.style = style;
    }

    void show(List<Line> shown) {
        lines = shown;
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

        graphics.setFont(Typeface.regular(style.fontSize() - 1));
        double pitch = (area.getHeight() + GAP_PIXELS) / lines.size();
        for (int i = 0; i < lines.size(); i++) {
            Rectangle2D band =
                    new Rectangle2D.Double(area.getX(), area.getY() + i * pitch, area.getWidth(), pitch - GAP_PIXELS);
            drawBand(graphics, band, time, lines.get(i));
        }
    }

    private void drawBand(Graphics2D graphics, Rectangle2D band, ValueAxis time, Line line) {
        Trace trace = line.trace();
        Range own = line.ownTime(new Range(time.getLowerBound(), time.getUpperBound()));
        int last = trace.rowAt(own.max());
        int start = trace.rowAt(own.min());
        for (int row = start + 1; row <= last + 1; row++) {
            Stance stance = Stance.of(trace, start);
            if (row > last || Stance.of(trace, row) != stance) {
                double end = row > last ? own.max() : trace.time(row);
                double left =
                        time.valueToJava2D(own.clamp(trace.time(start)) - line.shift(), band, RectangleEdge.BOTTOM);
                double right = time.valueToJava2D(end - line.shift(), band, RectangleEdge.BOTTOM);
                drawStretch(
                        graphics,
                        new Rectangle2D.Double(left, band.getY(), right - left, band.getHeight()),
                        line.pen(),
                        stance);
                start = row;
            }
        }
    }

    private void drawStretch(Graphics2D graphics, Rectangle2D stretch, Pen pen, Stance stance) {
        double strength = switch (stance) {
            case AIR -> 0.05;
            case SLIDE, WATER -> 0.17;
            case LADDER -> 0.5;
            case GROUND -> 0.3;
            case LAND, CROUCH -> 0.75;
            case PUSH -> 1;
        };
        graphics.setPaint(style.tint(style.colour(pen), strength));
        graphics.fill(stretch);
        FontMetrics metrics = graphics.getFontMetrics();
        int width = metrics.stringWidth(stance.word());
        if (width + 2 * TEXT_MARGIN_PIXELS < stretch.getWidth()
                && metrics.getAscent() <= stretch.getHeight() + TEXT_MARGIN_PIXELS) {
            graphics.setPaint(strength < STRONG ? style.text() : style.background());
            double baseline = stretch.getCenterY() + (metrics.getAscent() - metrics.getDescent()) / 2.0 - 1;
            graphics.drawString(stance.word(), (float) (stretch.getCenterX() - width / 2.0), (float) baseline);
        }
    }
}
