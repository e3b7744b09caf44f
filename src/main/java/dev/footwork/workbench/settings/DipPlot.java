package dev.footwork.workbench.settings;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.model.spring.Dip;
import dev.footwork.workbench.model.spring.StandingJump;
import dev.footwork.workbench.style.Views;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polyline;

/** A small plot of depth over time. Depth goes down, as the body does. */
final class DipPlot extends Pane {
    /** The lengths that the time axis may have, in seconds. */
    private static final List<Double> SPANS = List.of(0.1, 0.3, 0.6, 1.0, 2.0, StandingJump.LONGEST_SECONDS);

    /** The depth axis grows in steps of this many metres, so that it is the curve that is seen to move. */
    private static final double DEPTH_STEP = 0.3;

    /** The room above the standing height, as a share of the room below it. */
    private static final double HEADROOM = 0.4;

    /** In pixels: the room for the depth's labels on the left, for the time's below, and around a label. */
    private static final double LEFT = 36;

    private static final double BELOW = 13;
    private static final double GAP = 3;

    private final Region frame = new Region();
    private final Line standing = new Line();
    private final Sides<Polyline> curves = Sides.of(side -> Views.tint(new Polyline(), side));
    private final Label title;
    private final Label zero = new Label("0");
    private final Label depthEnd = new Label();
    private final Label timeEnd = new Label();
    private Sides<Dip> dips = Sides.of(side -> Dip.NONE);
    private double metres = 1;
    private double seconds = 1;

    DipPlot(String name) {
        title = new Label(name);
        getStyleClass().add("legs-plot");
        frame.getStyleClass().add("frame");
        standing.getStyleClass().add("standing");
        curves.stream().forEach(curve -> curve.getStyleClass().add("curve"));
        // Moving a managed shape would ask for another layout of the whole panel.
        Stream.of(frame, standing, curves.a(), curves.b()).forEach(shape -> shape.setManaged(false));
        getChildren().addAll(frame, standing, curves.a(), curves.b(), title, zero, depthEnd, timeEnd);
    }

    void show(Sides<Dip> shown) {
        double reach = shown.stream()
                .flatMap(dip -> dip.samples().stream())
                .mapToDouble(sample -> Math.max(sample.depth(), -sample.depth() / HEADROOM))
                .reduce(DEPTH_STEP, Math::max);
        double longest = Math.max(shown.a().seconds(), shown.b().seconds());
        dips = shown;
        metres = DEPTH_STEP * Math.ceil(reach / DEPTH_STEP);
        seconds = SPANS.stream().filter(span -> span >= longest).findFirst().orElse(StandingJump.LONGEST_SECONDS);
        depthEnd.setText(Decimals.fixed(metres, 1) + " m");
        timeEnd.setText(Decimals.shortest(seconds) + " s");
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        double bottom = getHeight() - BELOW;
        frame.resizeRelocate(LEFT, 0, getWidth() - LEFT, bottom);
        standing.setStartX(x(0));
        standing.setEndX(x(seconds));
        standing.setStartY(y(0));
        standing.setEndY(y(0));
        place(zero, LEFT - GAP - zero.getWidth(), y(0) - zero.getHeight() / 2);
        place(depthEnd, LEFT - GAP - depthEnd.getWidth(), bottom - depthEnd.getHeight());
        place(title, LEFT, bottom);
        place(timeEnd, getWidth() - timeEnd.getWidth(), bottom);
        curves.forEach((side, curve) -> {
            curve.getPoints().setAll(points(dips.get(side)));
            // JavaFX goes on drawing a line's old points when it is given none.
            curve.setVisible(curve.getPoints().size() > 2);
        });
    }

    private void place(Label label, double x, double y) {
        label.relocate(snapPositionX(x), snapPositionY(y));
    }

    private List<Double> points(Dip dip) {
        return dip.samples().stream()
                .takeWhile(sample -> sample.time() <= seconds)
                .flatMap(sample -> Stream.of(x(sample.time()), y(sample.depth())))
                .toList();
    }

    private double x(double time) {
        return LEFT + 1 + (getWidth() - LEFT - 2) * time / seconds;
    }

    private double y(double depth) {
        return 1 + (getHeight() - BELOW - 2) * (depth / metres + HEADROOM) / (1 + HEADROOM);
    }
}
