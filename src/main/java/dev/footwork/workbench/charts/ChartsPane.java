package dev.footwork.workbench.charts;

import dev.footwork.replay.Sides;
import dev.footwork.replay.Trace;
import dev.footwork.report.ChartStyle;
import dev.footwork.report.Quantity;
import dev.footwork.report.TraceChart;
import dev.footwork.workbench.model.Player;
import dev.footwork.workbench.style.Palette;
import dev.footwork.workbench.style.Token;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** The live charts. They are drawn again only when their data changes; the cursor is a node of its own. */
public final class ChartsPane extends HBox {
    /** Live play changes the data in every frame, but the charts follow no oftener than this, in seconds. */
    private static final double LEAST_REDRAW_SECONDS = 0.03;

    /** A chart smaller than this, in pixels, has no room for its plots. */
    private static final double LEAST_SIZE = 80;

    private record Content(TraceChart chart, Sides<Trace> traces, TimeWindow window, double width, double height) {}

    private final Player player;
    private final ObservableValue<TraceChart> chart;
    private final ChartCanvas canvas = new ChartCanvas();
    private final Pane gutter = new Pane();
    private final Region cursor = new Region();
    private final List<Readout> readouts = Stream.concat(
                    Quantity.JUMP.stream().map(Readout::of), Stream.of(Readout.ofStance()))
            .toList();
    private Rectangle2D plotArea = new Rectangle2D.Double();
    private @Nullable Content drawn;
    private double secondsSinceDrawn;

    public ChartsPane(Player player, ObservableValue<Palette> palette) {
        this.player = player;
        chart = Bindings.createObjectBinding(() -> new TraceChart(Quantity.JUMP, styleOf(palette.getValue())), palette);
        getStyleClass().add("charts");
        gutter.getStyleClass().add("gutter");
        gutter.getChildren().addAll(readouts);
        cursor.getStyleClass().add("time-cursor");
        cursor.setManaged(false);
        canvas.setId("chart");
        canvas.getChildren().add(cursor);
        canvas.setOnMousePressed(this::scrub);
        canvas.setOnMouseDragged(this::scrub);
        setHgrow(canvas, Priority.ALWAYS);
        getChildren().addAll(gutter, canvas);
    }

    public void draw(double frameSeconds) {
        Content content = new Content(
                chart.getValue(),
                player.tracesProperty().get(),
                TimeWindow.of(player),
                canvas.getWidth(),
                canvas.getHeight());
        secondsSinceDrawn += frameSeconds;
        if (!content.equals(drawn)
                && secondsSinceDrawn >= LEAST_REDRAW_SECONDS
                && Math.min(content.width(), content.height()) > LEAST_SIZE) {
            redraw(content);
        }
        double time = player.timeProperty().get();
        double x = Math.rint(plotArea.getX() + content.window().shareOf(time) * plotArea.getWidth());
        cursor.resizeRelocate(x, plotArea.getY(), 1, plotArea.getHeight());
        readouts.forEach(readout -> readout.show(content.traces(), time));
    }

    private void redraw(Content content) {
        content.chart()
                .show(
                        content.traces(),
                        content.window().from(),
                        content.window().to());
        List<Rectangle2D> plots = canvas.draw(content.chart());
        for (int i = 0; i < plots.size(); i++) {
            readouts.get(i)
                    .resizeRelocate(
                            0,
                            Math.rint(plots.get(i).getY()),
                            gutter.getWidth(),
                            Math.rint(plots.get(i).getHeight()));
        }
        plotArea = plots.get(0).createUnion(plots.get(plots.size() - 1));
        drawn = content;
        secondsSinceDrawn = 0;
    }

    private void scrub(MouseEvent event) {
        requestFocus();
        double share = Math.max(0, Math.min(1, (event.getX() - plotArea.getX()) / plotArea.getWidth()));
        player.seek(TimeWindow.of(player).timeAt(share));
    }

    private static ChartStyle styleOf(Palette palette) {
        Function<Token, java.awt.Color> colour = token -> {
            Color fx = palette.get(token);
            return new java.awt.Color((float) fx.getRed(), (float) fx.getGreen(), (float) fx.getBlue());
        };
        return new ChartStyle(
                colour.apply(Token.PANEL),
                colour.apply(Token.CHART_TEXT),
                colour.apply(Token.CHART_GRID),
                Sides.of(side -> colour.apply(Token.of(side))),
                false);
    }
}
