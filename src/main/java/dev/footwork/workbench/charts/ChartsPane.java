package dev.footwork.workbench.charts;

import dev.footwork.files.GameTrace;
import dev.footwork.motor.settings.Range;
import dev.footwork.report.chart.Line;
import dev.footwork.workbench.model.jobs.Interval;
import dev.footwork.workbench.model.play.Player;
import dev.footwork.workbench.model.view.ChartModel;
import dev.footwork.workbench.style.Palette;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The live charts. They are drawn again only when their data changes; the cursor is a node of its own. */
public final class ChartsPane extends VBox {
    /** A chart smaller than this, in pixels, has no room for its plots. */
    private static final double LEAST_SIZE = 80;

    /** The pane's least height is a fixed part plus a part for each channel, which leaves room for the readouts. */
    private static final double FRAME_PIXELS = 112;

    private static final double CHANNEL_PIXELS = 56;

    /** More channels than this share the room, so that the pane still fits into the smallest window. */
    private static final int MOST_ROOMY_CHANNELS = 5;

    private static final double DIMMED_OPACITY = 0.4;

    private static final double ZOOM_PER_PIXEL = 0.005;

    private record Content(
            Sheet sheet,
            List<Line> lines,
            Optional<GameTrace> game,
            Range seconds,
            Rectangle2D area,
            boolean axesHeld) {}

    private final Player player;
    private final ChartModel model;
    private final ObservableValue<Palette> palette;
    private final ChartCanvas canvas = new ChartCanvas();
    private final Pane gutter = new Pane();
    private final Group cursor = new Group();
    private final GameLegend legend;
    private final ChartMarks marks;

    /** Live play and a drag change the data in every frame. A drag also pays for reruns, so it waits longer. */
    private final Interval liveRedraws = new Interval(0.03, 2);

    private final Interval reviewRedraws = new Interval(0.03, 4);

    /** Running figures cannot be read any faster, and each one that changes is a region to repaint. */
    private final Interval readings = new Interval(0.08, 4);

    private List<Rectangle2D> plots = List.of(new Rectangle2D.Double());
    private double pointerX;
    private @Nullable Content drawn;
    private double lastShare;

    public ChartsPane(
            Player player,
            ChartModel model,
            GameLegend legend,
            ObservableValue<Palette> palette,
            ChartBar bar,
            ChartMarks marks) {
        this.legend = legend;
        this.marks = marks;
        this.palette = palette;
        this.player = player;
        this.model = model;
        getStyleClass().add("charts");
        gutter.getStyleClass().add("gutter");
        cursor.setManaged(false);
        canvas.setId("chart");
        canvas.getChildren().addAll(cursor, marks);
        canvas.setOnMouseMoved(event -> pointerX = event.getX());
        canvas.setOnMousePressed(this::point);
        canvas.setOnMouseDragged(this::point);
        canvas.setOnScroll(this::scroll);
        HBox body = new HBox(gutter, canvas);
        HBox.setHgrow(canvas, Priority.ALWAYS);
        setVgrow(body, Priority.ALWAYS);
        getChildren().addAll(bar.root, legend, body);
        model.channelsProperty().subscribe(channels -> makeRoom());
        legend.minHeightProperty().subscribe(this::makeRoom);
        player.outdatedProperty().subscribe(outdated -> body.setOpacity(outdated ? DIMMED_OPACITY : 1));
    }

    private void makeRoom() {
        int channels =
                Math.min(MOST_ROOMY_CHANNELS, model.channelsProperty().get().size());
        setMinHeight(FRAME_PIXELS + legend.getMinHeight() + CHANNEL_PIXELS * channels);
    }

    public void draw(double frameSeconds) {
        List<Line> lines = model.lines();
        List<Line> present = Line.present(lines);
        Sheet.Kind kind = new Sheet.Kind(
                model.channelsProperty().get(),
                model.arcProperty().get(),
                present.stream().map(Line::pen).toList(),
                palette.getValue());
        boolean sameKind = drawn != null && drawn.sheet().kind.equals(kind);
        if (Math.min(canvas.getWidth(), canvas.getHeight()) < LEAST_SIZE) {
            return;
        }
        Sheet sheet = drawn != null && sameKind ? drawn.sheet() : mount(new Sheet(kind));
        Content content = new Content(
                sheet, lines, model.gameProperty().getValue(), model.seconds(), canvas.area(), marks.isDragging());
        redrawIfDue(content, !sameKind, frameSeconds);
        Drawing drawing = new Drawing(sheet.chart, present, content.seconds(), plots);
        sheet.showCursor(drawing, player.time());
        showReadoutsIfDue(sheet, drawing, !sameKind, frameSeconds);
        marks.show(drawing, canvas.isHover() ? OptionalDouble.of(pointerX) : OptionalDouble.empty());
    }

    private void redrawIfDue(Content content, boolean newSheet, double frameSeconds) {
        Interval redraws = player.isLive() ? liveRedraws : reviewRedraws;
        redraws.advance(frameSeconds);
        if (newSheet || (!content.equals(drawn) && redraws.isDue())) {
            redraw(content);
            redraws.restart();
        }
    }

    private void showReadoutsIfDue(Sheet sheet, Drawing drawing, boolean newSheet, double frameSeconds) {
        readings.advance(frameSeconds);
        if (newSheet || readings.isDue() || !player.transport().isRunning()) {
            sheet.showReadouts(drawing, player.time());
            readings.restart();
        }
    }

    private Sheet mount(Sheet sheet) {
        gutter.getChildren().setAll(sheet.readouts);
        cursor.getChildren().setAll(sheet.marks);
        return sheet;
    }

    private void redraw(Content content) {
        content.sheet().chart.holdAxes(content.axesHeld());
        content.sheet().chart.show(content.lines(), content.game(), content.seconds());
        plots = content.sheet().chart.draw(canvas.cleared(), content.area());
        content.sheet().placeReadouts(plots, gutter.getWidth());
        drawn = content;
    }

    /** The left button scrubs, and a drag with another pans. */
    private void point(MouseEvent event) {
        requestFocus();
        double share = shareAt(event.getX());
        if (event.isPrimaryButtonDown()) {
            model.scrubTo(new Range(0, 1).clamp(share));
        } else if (event.getEventType() == MouseEvent.MOUSE_DRAGGED) {
            model.pan(lastShare - share);
        }
        lastShare = share;
    }

    private void scroll(ScrollEvent event) {
        if (event.getDeltaY() == 0) {
            model.pan(-event.getDeltaX() / plots.get(0).getWidth());
        } else {
            model.zoomBy(Math.exp(-ZOOM_PER_PIXEL * event.getDeltaY()), new Range(0, 1).clamp(shareAt(event.getX())));
        }
    }

    private double shareAt(double x) {
        return (x - plots.get(0).getX()) / plots.get(0).getWidth();
    }
}
