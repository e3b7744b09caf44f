package dev.footwork.report.chart;

import dev.footwork.replay.Sides;
import java.awt.BasicStroke;
import java.awt.Color;
import java.util.List;

/**
 * How a chart looks.
 *
 * @param rates a colour for each of the {@link Line#RATES}
 * @param game the colour of a trace that a game recorded
 * @param standalone whether it carries its own axis titles and legend, as a picture in a file must
 */
public record ChartStyle(
        Color background,
        Color text,
        Color grid,
        Sides<Color> sides,
        List<Color> rates,
        Color game,
        boolean standalone) {
    /** The style for files. Orange and blue-green can be told apart with every common kind of colour blindness. */
    public static final ChartStyle PAPER = new ChartStyle(
            Color.WHITE,
            new Color(0x424a53),
            new Color(0xe4e8ec),
            new Sides<>(new Color(0xc96a00), new Color(0x008a9e)),
            List.of(new Color(0xd1246e), new Color(0x8a7a00), new Color(0x3f6fe8), new Color(0x24292f)),
            new Color(0x10141a),
            true);

    private static final double FAINT = 0.38;
    private static final float DASH_PIXELS = 7;

    /** The same colours, for a chart that carries its own titles. */
    public ChartStyle titled() {
        return new ChartStyle(background, text, grid, sides, rates, game, true);
    }

    float fontSize() {
        return standalone ? 14 : 12;
    }

    public Color colour(Pen pen) {
        return switch (pen) {
            case A -> sides.a();
            case B -> sides.b();
            case A_BEFORE -> tint(sides.a(), FAINT);
            case B_BEFORE -> tint(sides.b(), FAINT);
            case RATE_1, RATE_2, RATE_3, RATE_4 -> rates.get(Pen.RATES.indexOf(pen));
        };
    }

    BasicStroke stroke(Pen pen) {
        return new BasicStroke(widthOf(pen), BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL);
    }

    /** Dashes that cover one of several turns, so that lines on the same path take turns to show. */
    BasicStroke dashes(Pen pen, int turn, int turns) {
        float[] pattern = {DASH_PIXELS, DASH_PIXELS * (turns - 1)};
        return new BasicStroke(
                widthOf(pen), BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, pattern, DASH_PIXELS * turn);
    }

    private float widthOf(Pen pen) {
        return pen.width() * (standalone ? 1.2f : 0.9f);
    }

    /** Mixes a colour with the background. The result is opaque, which is cheaper to draw than a translucent one. */
    Color tint(Color colour, double strength) {
        return mix(background, colour, strength);
    }

    public static Color mix(Color from, Color to, double share) {
        return new Color(
                mix(from.getRed(), to.getRed(), share),
                mix(from.getGreen(), to.getGreen(), share),
                mix(from.getBlue(), to.getBlue(), share));
    }

    private static int mix(int from, int to, double share) {
        return (int) Math.round(from + share * (to - from));
    }
}
