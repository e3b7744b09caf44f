package dev.footwork.workbench.charts;

import dev.footwork.files.GameTrace;
import dev.footwork.motor.settings.Range;
import dev.footwork.report.Comparison;
import dev.footwork.report.chart.Line;
import dev.footwork.workbench.model.link.Gap;
import dev.footwork.workbench.model.play.Player;
import dev.footwork.workbench.model.view.ChartModel;
import dev.footwork.workbench.style.Palette;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The live charts. They are drawn again only when their data changes; the cursor is a node of its own. */
public final class ChartsPane extends VBox {
    /** Live play changes the data in every frame. To save time, redraws are at least two frames and this far apart. */
    private static final double LEAST_REDRAW_SECONDS = 0.03;

    /** A chart smaller than this, in pixels, has no room for its plots. */
    private static final double LEAST_SIZE = 80;

    /** The pane's least height is a fixed part plus a part for each channel, which leaves room for the readouts. */
    private static final double FRAME_PIXELS = 112;

    private static final double CHANNEL_PIXELS = 44;
    private static final int LEAST_CHANNELS = 3;

    private static final double ZOOM_PER_PIXEL = 0.005;

    private record Content(
            Sheet sheet, List<Line> lines, Optional<GameTrace> game, Range seconds, double width, double height) {}

    private final Player player;
    private final ChartModel model;
    private final ObservableValue<Palette> palette;
    private final ChartCanvas canvas = new ChartCanvas();
    private final Pane gutter = new Pane();
    private final Group marks = new Group();
    private final Region loop = Sheet.mark("loop-shade");
    private Rectangle2D plotArea = new Rectangle2D.Double();
    private @Nullable Content drawn;
    private double secondsSinceDrawn;
    private double lastShare;

    public ChartsPane(
            Player player,
            ChartModel model,
            ObservableValue<Optional<Gap>> gap,
            ObservableValue<Palette> palette,
            Consumer<Comparison.Format> exporter) {
        this.palette = palette;
        this.player = player;
        this.model = model;
        getStyleClass().add("charts");
        gutter.getStyleClass().add("gutter");
        marks.setManaged(false);
        canvas.setId("chart");
        canvas.getChildren().addAll(loop, marks);
        canvas.setOnMousePressed(this::point);
        canvas.setOnMouseDragged(this::point);
        canvas.setOnScroll(this::scroll);
        HBox body = new HBox(gutter, canvas);
        HBox.setHgrow(canvas, Priority.ALWAYS);
        setVgrow(body, Priority.ALWAYS);
        getChildren().addAll(new ChartBar(model, exporter).root, new GameLegend(model.gameProperty(), gap), body);
        model.channelsProperty().subscribe(channels -> makeRoom());
        model.gameProperty().subscribe(this::makeRoom);
    }

    private void makeRoom() {
        int channels = Math.max(LEAST_CHANNELS, model.channelsProperty().get().size());
        double legend = model.gameProperty().getValue().isPresent() ? GameLegend.PIXELS : 0;
        setMinHeight(FRAME_PIXELS + legend + CHANNEL_PIXELS * channels);
    }

    public void draw(double frameSeconds) {
        List<Line> lines = model.lines();
        List<Line> present =
                lines.stream().filter(line -> !line.pen().isFaint()).toList();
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
                sheet, lines, model.gameProperty().getValue(), model.seconds(), canvas.getWidth(), canvas.getHeight());
        boolean skippedAFrame = secondsSinceDrawn > 0;
        secondsSinceDrawn += frameSeconds;
        if (!sameKind || (!content.equals(drawn) && skippedAFrame && secondsSinceDrawn >= LEAST_REDRAW_SECONDS)) {
            redraw(content);
        }
        sheet.showCursor(present, content.seconds(), player.time(), plotArea);
        shadeLoop(content.seconds());
    }

    private Sheet mount(Sheet sheet) {
        gutter.getChildren().setAll(sheet.readouts);
        marks.getChildren().setAll(sheet.marks);
        return sheet;
    }

    private void redraw(Content content) {
        content.sheet().chart.show(content.lines(), content.game(), content.seconds());
        List<Rectangle2D> plots = content.sheet().chart.draw(canvas.cleared(), canvas.area());
        content.sheet().placeReadouts(plots, gutter.getWidth());
        plotArea = plots.get(0).createUnion(plots.get(plots.size() - 1));
        drawn = content;
        secondsSinceDrawn = 0;
    }

    private void shadeLoop(Range seconds) {
        Optional<Range> range = player.transport()
                .loopProperty()
                .get()
                .filter(any -> !model.arcProperty().get());
        loop.setVisible(range.isPresent());
        range.ifPresent(shown -> {
            double left = Sheet.pixelOf(shown.min(), seconds, plotArea);
            loop.resizeRelocate(
                    left, plotArea.getY(), Sheet.pixelOf(shown.max(), seconds, plotArea) - left, plotArea.getHeight());
        });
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
            model.pan(-event.getDeltaX() / plotArea.getWidth());
        } else {
            model.zoomBy(Math.exp(-ZOOM_PER_PIXEL * event.getDeltaY()), new Range(0, 1).clamp(shareAt(event.getX())));
        }
    }

    private double shareAt(double x) {
        return (x - plotArea.getX()) / plotArea.getWidth();
    }
}
