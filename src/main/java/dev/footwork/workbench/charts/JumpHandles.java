package dev.footwork.workbench.charts;

import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.report.chart.Line;
import dev.footwork.report.chart.Pen;
import dev.footwork.report.text.Figures;
import dev.footwork.workbench.model.measure.Shaping;
import dev.footwork.workbench.model.view.JumpMarks;
import dev.footwork.workbench.style.Views;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The handles on one side's jump. */
final class JumpHandles extends Group {
    private static final double HANDLE_PIXELS = 14;

    /** The jumps of a line, kept because finding them reads every row on show. */
    private record Found(Line line, Range seconds, List<JumpMarks> jumps) {}

    private final Side side;
    private final ObservableValue<Sides<Measurement>> figures;
    private final Shaping shaping;
    private final Map<Grip, Region> handles = new EnumMap<>(Grip.class);
    private final Label label = Views.label("", "handle-label");
    private Optional<Pull.Scale> scale = Optional.empty();
    private Optional<Pull> pull = Optional.empty();
    private @Nullable Found found;
    private double pressX;
    private double pressY;

    JumpHandles(Side side, ObservableValue<Sides<Measurement>> figures, Shaping shaping) {
        this.side = side;
        this.figures = figures;
        this.shaping = shaping;
        Views.tint(this, side);
        setManaged(false);
        Stream.of(Grip.values()).forEach(grip -> handles.put(grip, handle(grip)));
        label.setMouseTransparent(true);
        getChildren().addAll(handles.values());
        getChildren().add(label);
    }

    boolean isDragging() {
        return pull.isPresent();
    }

    /** Puts the handles on the jump nearest to a pixel across the chart. A drag stays with its own jump. */
    void show(Drawing drawing, double x) {
        double near = isDragging() ? sceneToLocal(pressX, pressY).getX() : x;
        Optional<Line> line = drawing.lines().stream()
                .filter(each -> each.pen() == Pen.of(side))
                .filter(each -> drawing.place(each, 0).isPresent())
                .findFirst();
        Optional<JumpMarks> jump = line.flatMap(shown -> nearest(drawing, shown, near));
        scale = jump.map(marks -> drawing.scaleOf(line.orElseThrow(), marks));
        handles.forEach((grip, handle) -> {
            OptionalDouble time = jump.map(grip::timeIn).orElse(OptionalDouble.empty());
            time.ifPresent(seconds ->
                    centre(handle, drawing.place(line.orElseThrow(), seconds).orElseThrow()));
            handle.setVisible(time.isPresent() || handle.isPressed());
        });
        showLabel(drawing.area());
        setVisible(true);
    }

    /** On the arc a standing jump is an upright line with no time to drag, so any other jump comes before it. */
    private Optional<JumpMarks> nearest(Drawing drawing, Line line, double x) {
        Comparator<JumpMarks> wideFirst =
                Comparator.comparing(jump -> drawing.scaleOf(line, jump).secondsPerPixel() == 0);
        return jumpsOf(line, drawing.seconds()).stream()
                .min(wideFirst.thenComparingDouble(jump ->
                        Math.abs(drawing.place(line, jump.apex()).orElseThrow().getX() - x)));
    }

    private List<JumpMarks> jumpsOf(Line line, Range seconds) {
        if (found == null || !found.line().equals(line) || !found.seconds().equals(seconds)) {
            found = new Found(line, seconds, JumpMarks.of(line, seconds));
        }
        return found.jumps();
    }

    private static void centre(Region handle, Point2D at) {
        handle.relocate(Math.rint(at.getX() - HANDLE_PIXELS / 2), Math.rint(at.getY() - HANDLE_PIXELS / 2));
    }

    /** The label names the figures of the handle under the pointer. It lies clear of those on the ground. */
    private void showLabel(Rectangle2D area) {
        label.setVisible(false);
        handles.forEach((grip, handle) -> {
            if (handle.isVisible() && (isDragging() ? handle.isPressed() : handle.isHover())) {
                label.setText(grip.metrics().stream().map(this::describe).collect(Collectors.joining("\n")));
                label.autosize();
                double right = handle.getLayoutX() + 2 * HANDLE_PIXELS;
                double left = handle.getLayoutX() - HANDLE_PIXELS - label.getWidth();
                double above = Math.max(area.getMinY(), handle.getLayoutY() - label.getHeight());
                label.relocate(right + label.getWidth() <= area.getMaxX() ? right : left, above);
                label.setVisible(true);
            }
        });
        setViewOrder(label.isVisible() ? -1 : 0);
    }

    private String describe(Metric metric) {
        OptionalDouble value = figures.getValue().get(side).get(metric);
        return metric.label() + " " + (value.isPresent() ? metric.text(value.getAsDouble()) : Figures.NONE);
    }

    private Region handle(Grip grip) {
        Region handle = new Region();
        handle.setId("handle-" + grip + "-" + side);
        handle.getStyleClass().add("handle");
        handle.setManaged(false);
        handle.setVisible(false);
        handle.resize(HANDLE_PIXELS, HANDLE_PIXELS);
        handle.setCursor(grip.cursor());
        handle.setOnMousePressed(event -> press(grip, event));
        handle.setOnMouseDragged(this::drag);
        handle.setOnMouseReleased(event -> release());
        return handle;
    }

    private void press(Grip grip, MouseEvent event) {
        if (event.getButton() == MouseButton.PRIMARY) {
            pressX = event.getSceneX();
            pressY = event.getSceneY();
            pull = scale.map(pixels -> new Pull(grip, figures.getValue().get(side), pixels));
            event.consume();
        }
    }

    private void drag(MouseEvent event) {
        pull.ifPresent(pulling -> {
            Map<Metric, Double> wishes = pulling.wishes(event.getSceneX() - pressX, pressY - event.getSceneY());
            if (!wishes.isEmpty()) {
                shaping.drag(side, wishes);
            }
            event.consume();
        });
    }

    private void release() {
        pull.ifPresent(any -> shaping.release());
        pull = Optional.empty();
    }
}
