package dev.footwork.workbench.style;

import java.util.Map;
import java.util.Objects;
import javafx.scene.paint.Color;

/** The value of every {@link Token} in one theme. */
public record Palette(Map<Token, Color> colours) {
    public Color get(Token token) {
        return Objects.requireNonNull(colours.get(token));
    }
}
