package dev.footwork.report.chart;

import dev.footwork.motor.settings.Range;
import dev.footwork.motor.state.MoveKind;
import dev.footwork.replay.Trace;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jfree.chart.annotations.AbstractXYAnnotation;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleEdge;

/**
 * Draws a band for each run, which is strongly coloured while the feet are down and very faint in the air. A move
 * stands out from both, as a block that is nearer to the colour of the text.
 */
final class StanceBands extends AbstractXYAnnotation {
    /** A part of a band in which the stance stays the same. */
    private record Stretch(Stance stance, boolean isMove, Rectangle2D box) {}

    private static final double GAP_PIXELS = 2;
    private static final double TEXT_MARGIN_PIXELS = 2;

    /** From this strength on, a band is nearer to its side's colour than to the background. */
    private static final double STRONG = 0.7;

    /** A move's colour lies this far from its side's toward the text's. */
    private static final double MOVE_SHADE = 0.55;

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
            List<Stretch> stretches = stretchesOf(lines.get(i), band, time);
            Color colour = style.colour(lines.get(i).pen());
            stretches.forEach(stretch -> fill(graphics, stretch, colour));
            name(graphics, stretches, colour);
        }
    }

    private static List<Stretch> stretchesOf(Line line, Rectangle2D band, ValueAxis time) {
        List<Stretch> stretches = new ArrayList<>();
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
                stretches.add(new Stretch(stance, trace.move(start) != MoveKind.NONE, between(left, right, band)));
                start = row;
            }
        }
        return stretches;
    }

    /** A line at the start of a move parts it from one that it follows. */
    private void fill(Graphics2D graphics, Stretch stretch, Color colour) {
        Rectangle2D box = stretch.box();
        graphics.setPaint(stretch.isMove() ? moveColour(colour) : style.tint(colour, strengthOf(stretch.stance())));
        graphics.fill(box);
        if (stretch.isMove() && box.getWidth() > GAP_PIXELS) {
            graphics.setPaint(style.background());
            graphics.fill(between(box.getX(), box.getX() + 1, box));
        }
    }

    /** A move is often too short to hold its name. That then follows it, in place of the next stretch's name. */
    private void name(Graphics2D graphics, List<Stretch> stretches, Color colour) {
        List<String> owed = List.of();
        for (Stretch stretch : stretches) {
            Rectangle2D box = stretch.box();
            boolean faint = strengthOf(stretch.stance()) < STRONG;
            Optional<String> ofMove = firstThatFits(graphics, faint ? owed : List.of(), box);
            Optional<String> own = firstThatFits(graphics, stretch.stance().words(), box);
            if (ofMove.isPresent()) {
                graphics.setPaint(moveColour(colour));
                write(graphics, ofMove.get(), box.getX() + TEXT_MARGIN_PIXELS, box);
            } else if (own.isPresent()) {
                graphics.setPaint(faint ? style.text() : style.background());
                write(
                        graphics,
                        own.get(),
                        box.getCenterX() - graphics.getFontMetrics().stringWidth(own.get()) / 2.0,
                        box);
            }
            owed = stretch.isMove() && own.isEmpty() ? stretch.stance().words() : List.of();
        }
    }

    private Color moveColour(Color colour) {
        return ChartStyle.mix(colour, style.text(), MOVE_SHADE);
    }

    private static double strengthOf(Stance stance) {
        return switch (stance) {
            case AIR -> 0.05;
            case SLIDE, WATER -> 0.17;
            case LADDER -> 0.5;
            case GROUND -> 0.3;
            case LAND, CROUCH -> 0.75;
            case PUSH, DASH, WALL_SLIDE, LEDGE, DUCK, DUCK_SLIDE, GLIDE -> 1;
        };
    }

    private static Optional<String> firstThatFits(Graphics2D graphics, List<String> words, Rectangle2D box) {
        FontMetrics metrics = graphics.getFontMetrics();
        return words.stream()
                .filter(word -> metrics.stringWidth(word) + 2 * TEXT_MARGIN_PIXELS < box.getWidth()
                        && metrics.getAscent() <= box.getHeight() + TEXT_MARGIN_PIXELS)
                .findFirst();
    }

    private static void write(Graphics2D graphics, String word, double left, Rectangle2D box) {
        FontMetrics metrics = graphics.getFontMetrics();
        double baseline = box.getCenterY() + (metrics.getAscent() - metrics.getDescent()) / 2.0 - 1;
        graphics.drawString(word, (float) left, (float) baseline);
    }

    private static Rectangle2D between(double left, double right, Rectangle2D band) {
        return new Rectangle2D.Double(left, band.getY(), right - left, band.getHeight());
    }
}
