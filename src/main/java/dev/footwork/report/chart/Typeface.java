package dev.footwork.report.chart;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** Inter, which ships inside the jar so that text has the same size on every system. */
public final class Typeface {
    private static final String FOLDER = "/com/formdev/flatlaf/fonts/inter/";

    private Typeface() {}

    /** Opens the font file of one weight, such as Regular or Bold. */
    public static InputStream open(String weight) {
        return Objects.requireNonNull(Typeface.class.getResourceAsStream(FOLDER + "Inter-" + weight + ".otf"), weight);
    }

    static Font regular(float size) {
        return Loaded.REGULAR.deriveFont(size);
    }

    /** Loads the font on first use, so that AWT's font system starts only when a chart is drawn. */
    private static final class Loaded {
        static final Font REGULAR = load();

        private static Font load() {
            try (InputStream stream = open("Regular")) {
                Font font = Font.createFont(Font.TRUETYPE_FONT, stream);
                GraphicsEnvironment.getLocalGraphicsEnvironment().registerFont(font);
                return font;
            } catch (IOException | FontFormatException e) {
                return new Font(Font.SANS_SERIF, Font.PLAIN, 1);
            }
        }
    }
}
