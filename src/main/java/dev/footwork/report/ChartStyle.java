package dev.footwork.report;

import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import java.awt.Color;

/**
 * How a chart looks.
 *
 * @param standalone whether it carries its own axis titles and legend, as a picture in a file must
 */
public record ChartStyle(Color background, Color text, Color grid, Sides<Color> sides, boolean standalone) {
    /** For files. Orange and blue-green stay apart in every common kind of colour blindness. */
    public static final ChartStyle PAPER = new ChartStyle(
            Color.WHITE,
            new Color(0x424a53),
            new Color(0xe4e8ec),
            new Sides<>(new Color(0xc96a00), new Color(0x008a9e)),
            true);

    float fontSize() {
        return standalone ? 14 : 12;
    }

    /** A side's colour, mixed into the background. It is opaque, which is cheaper to draw. */
    Color tint(Side side, double strength) {
        Color colour = sides.get(side);
        return new Color(
                mix(background.getRed(), colour.getRed(), strength),
                mix(background.getGreen(), colour.getGreen(), strength),
                mix(background.getBlue(), colour.getBlue(), strength));
    }

    private static int mix(int from, int to, double share) {
        return (int) Math.round(from + share * (to - from));
    }
}
