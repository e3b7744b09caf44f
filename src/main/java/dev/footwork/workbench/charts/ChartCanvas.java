package dev.footwork.workbench.charts;

import dev.footwork.replay.Sides;
import dev.footwork.report.chart.ChartStyle;
import dev.footwork.workbench.style.Palette;
import dev.footwork.workbench.style.Token;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import org.jfree.fx.FXGraphics2D;
import org.jspecify.annotations.Nullable;

/** Draws a chart through FXGraphics2D on a canvas that fills this pane. */
public final class ChartCanvas extends Pane {
    private final Canvas canvas = new Canvas();
    private final Graphics2D graphics = new Unclipped(canvas.getGraphicsContext2D());

    public ChartCanvas() {
        canvas.setManaged(false);
        canvas.widthProperty().bind(widthProperty());
        canvas.heightProperty().bind(heightProperty());
        getChildren().add(canvas);
    }

    /** Clearing the whole canvas also drops any drawing that is still queued. */
    public Graphics2D cleared() {
        canvas.getGraphicsContext2D().clearRect(0, 0, getWidth(), getHeight());
        return graphics;
    }

    public Rectangle2D area() {
        return new Rectangle2D.Double(0, 0, getWidth(), getHeight());
    }

    public static ChartStyle styleOf(Palette palette) {
        Function<Token, java.awt.Color> colour = token -> {
            Color fx = palette.get(token);
            return new java.awt.Color((float) fx.getRed(), (float) fx.getGreen(), (float) fx.getBlue());
        };
        return new ChartStyle(
                colour.apply(Token.PANEL),
                colour.apply(Token.CHART_TEXT),
                colour.apply(Token.CHART_GRID),
                Sides.of(side -> colour.apply(Token.of(side))),
                Stream.of(Token.RATE_1, Token.RATE_2, Token.RATE_3, Token.RATE_4)
                        .map(colour)
                        .toList(),
                colour.apply(Token.GAME),
                false);
    }

    /** A clip makes JavaFX draw through a mask, which halves the frame rate. The curves are trimmed to fit instead. */
    private static final class Unclipped extends FXGraphics2D {
        Unclipped(GraphicsContext context) {
            super(context);
        }

        @Override
        public void clip(Shape shape) {}

        @Override
        public void setClip(@Nullable Shape shape) {}
    }
}
