package dev.footwork.workbench.style;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.footwork.report.chart.Typeface;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.css.PseudoClass;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;

/** Dark or light: AtlantaFX's theme underneath, and our stylesheets over it. */
public enum Theme {
    DARK(new PrimerDark().getUserAgentStylesheet()),
    LIGHT(new PrimerLight().getUserAgentStylesheet());

    private static final List<String> STYLESHEETS = Stream.of(
                    "workbench", "window", "charts", "lab", "settings", "shelf")
            .map(name -> Objects.requireNonNull(Theme.class.getResource(name + ".css"))
                    .toExternalForm())
            .toList();
    private static final PseudoClass LIGHT_CLASS = PseudoClass.getPseudoClass("light");

    private final String base;

    Theme(String base) {
        this.base = base;
    }

    /** Makes the bundled typeface known to CSS. */
    public static void loadFonts() {
        for (String weight : List.of("Regular", "Bold")) {
            try (InputStream stream = Typeface.open(weight)) {
                Font.loadFont(stream, 1);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    public void applyTo(Scene scene) {
        Application.setUserAgentStylesheet(base);
        // Setting the same sheets again would have them all parsed again.
        if (scene.getStylesheets().isEmpty()) {
            scene.getStylesheets().setAll(STYLESHEETS);
        }
        scene.getRoot().pseudoClassStateChanged(LIGHT_CLASS, this == LIGHT);
    }

    /** Asks CSS for each token, by styling a swatch with it in a scene that is never shown. */
    public Palette palette() {
        Map<Token, Rectangle> swatches = new EnumMap<>(Token.class);
        for (Token token : Token.values()) {
            Rectangle swatch = new Rectangle();
            swatch.setStyle("-fx-fill: " + token.cssName());
            swatches.put(token, swatch);
        }
        Group root = new Group(List.<Node>copyOf(swatches.values()));
        applyTo(new Scene(root));
        root.applyCss();
        return new Palette(swatches.entrySet().stream().collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, entry ->
                (Color) entry.getValue().getFill())));
    }
}
