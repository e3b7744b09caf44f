package dev.footwork.workbench.lab;

import dev.footwork.lab.Health;
import dev.footwork.lab.solve.Sweep;
import dev.footwork.motor.settings.Settings;
import dev.footwork.report.chart.SweepChart;
import dev.footwork.report.chart.SweepResult;
import dev.footwork.workbench.charts.ChartCanvas;
import dev.footwork.workbench.model.measure.Sweeping;
import dev.footwork.workbench.model.presets.PresetEditor;
import dev.footwork.workbench.style.Palette;
import dev.footwork.workbench.style.Views;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleEdge;

/** A sweep's chart, with a ring where its side stands now. The pointer reads a point, and a click applies it. */
final class SweepPlot extends StackPane {
    private static final double RING_PIXELS = 14;
    private static final double LEAST_SIZE = 200;

    private final PresetEditor presets;
    private final Sweeping sweeping;
    private final ObservableValue<Palette> palette;
    private final ChartCanvas canvas = new ChartCanvas();
    private final Region ring = new Region();
    private final ChartRenderingInfo drawn = new ChartRenderingInfo(null);
    private XYPlot plot = new XYPlot();

    SweepPlot(PresetEditor presets, Sweeping sweeping, ObservableValue<Palette> palette, Consumer<String> readout) {
        this.presets = presets;
        this.sweeping = sweeping;
        this.palette = palette;
        setId("sweepPlot");
        ring.getStyleClass().add("sweep-ring");
        ring.setManaged(false);
        ring.setVisible(false);
        getChildren().addAll(canvas, ring);
        canvas.layoutBoundsProperty().subscribe(this::draw);
        sweeping.resultProperty().subscribe(this::draw);
        palette.subscribe(this::draw);
        presets.settingsProperty().subscribe(this::placeRing);
        setOnMouseMoved(
                event -> readout.accept(pointAt(event).map(this::describe).orElse("")));
        setOnMouseExited(event -> readout.accept(""));
        setOnMouseClicked(event -> pointAt(event).ifPresent(sweeping::apply));
    }

    private void draw() {
        sweeping.resultProperty()
                .get()
                .filter(any -> Math.min(canvas.getWidth(), canvas.getHeight()) > LEAST_SIZE)
                .ifPresent(result -> {
                    JFreeChart chart = SweepChart.of(
                            result, ChartCanvas.styleOf(palette.getValue()).titled());
                    plot = chart.getXYPlot();
                    chart.draw(canvas.cleared(), canvas.area(), drawn);
                    placeRing();
                });
    }

    private void placeRing() {
        sweeping.resultProperty()
                .get()
                .filter(any -> plot.getDomainAxis() != null)
                .ifPresent(result -> {
                    Settings now = presets.settings().get(sweeping.side());
                    List<Sweep.Axis> axes = result.sweep().axes();
                    double across = now.get(axes.get(0).setting());
                    double up = axes.size() > 1
                            ? now.get(axes.get(1).setting())
                            : result.nearest(across, 0)
                                    .measurement()
                                    .get(result.metric())
                                    .orElse(Double.NaN);
                    double x = plot.getDomainAxis().valueToJava2D(across, area(), RectangleEdge.BOTTOM);
                    double y = plot.getRangeAxis().valueToJava2D(up, area(), RectangleEdge.LEFT);
                    Views.tint(ring, sweeping.side()).setVisible(area().contains(x, y));
                    if (ring.isVisible()) {
                        ring.resizeRelocate(x - RING_PIXELS / 2, y - RING_PIXELS / 2, RING_PIXELS, RING_PIXELS);
                    }
                });
    }

    private Optional<Sweep.Point> pointAt(MouseEvent event) {
        return sweeping.resultProperty()
                .get()
                .filter(any -> area().contains(event.getX(), event.getY()))
                .map(result -> result.nearest(
                        plot.getDomainAxis().java2DToValue(event.getX(), area(), RectangleEdge.BOTTOM),
                        plot.getRangeAxis().java2DToValue(event.getY(), area(), RectangleEdge.LEFT)));
    }

    private String describe(Sweep.Point point) {
        SweepResult result = sweeping.resultProperty().get().orElseThrow();
        OptionalDouble value = point.measurement().get(result.metric());
        Health health = point.measurement().health();
        return result.sweep().axes().stream()
                        .map(axis ->
                                axis.setting().label() + " " + point.settings().text(axis.setting()))
                        .collect(Collectors.joining(", ", "", ":  "))
                + (value.isPresent() ? result.metric().text(value.getAsDouble()) : "none")
                + (health == Health.SOUND ? "" : "  (" + health.label().toLowerCase(Locale.ROOT) + ")");
    }

    private Rectangle2D area() {
        return drawn.getPlotInfo().getDataArea();
    }
}
