package dev.footwork.workbench.charts;

import dev.footwork.report.RunChart;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.List;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Pane;
import org.jfree.fx.FXGraphics2D;
import org.jspecify.annotations.Nullable;

/** Draws a {@link RunChart} through FXGraphics2D on a canvas that fills this pane. */
final class ChartCanvas extends Pane {
    private final Canvas canvas = new Canvas();
    private final Graphics2D graphics = new Unclipped(canvas.getGraphicsContext2D());

    ChartCanvas() {
        canvas.setManaged(false);
        canvas.widthProperty().bind(widthProperty());
        canvas.heightProperty().bind(heightProperty());
        getChildren().add(canvas);
    }

    /** Returns where the chart's plots lie, from the top down. */
    List<Rectangle2D> draw(RunChart chart) {
        // Clearing the whole canvas also drops any drawing that is still queued.
        canvas.getGraphicsContext2D().clearRect(0, 0, getWidth(), getHeight());
        return chart.draw(graphics, new Rectangle2D.Double(0, 0, getWidth(), getHeight()));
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
