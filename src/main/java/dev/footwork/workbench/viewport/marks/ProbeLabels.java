package dev.footwork.workbench.viewport.marks;

import dev.footwork.camera.CameraPose;
import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.measure.ProbeReport;
import dev.footwork.workbench.style.Views;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.control.Label;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** What each probe found for one side, written under its middle. A label that would cover a nearer one is left out. */
public final class ProbeLabels extends Group {
    private static final double FURTHEST_METRES = 60;
    private static final double GAP_PIXELS = 8;

    /** Just inside the lower edge, in picture heights from the centre. */
    private static final double BOTTOM = -0.49;

    private final Side side;

    public ProbeLabels(Side side) {
        this.side = side;
        setManaged(false);
        setMouseTransparent(true);
    }

    public void show(List<ProbeReport> reports, CameraPose camera, double width, double height) {
        while (getChildren().size() < reports.size()) {
            getChildren().add(Views.tint(Views.label("", "probe-label"), side));
        }
        getChildren().forEach(label -> label.setVisible(false));
        List<ProbeReport> nearFirst = reports.stream()
                .filter(report -> middle(report).distance(camera.eye()) < FURTHEST_METRES)
                .sorted(Comparator.comparingDouble(report -> middle(report).distance(camera.eye())))
                .toList();
        for (int i = 0; i < nearFirst.size(); i++) {
            Label label = (Label) getChildren().get(i);
            label.setText(nearFirst.get(i).caption(side));
            anchor(nearFirst.get(i), camera)
                    .ifPresent(point ->
                            place(label, width / 2 + point.x * height, height / 2 - point.y * height, width, height));
        }
    }

    private void place(Label label, double x, double y, double width, double height) {
        label.applyCss();
        label.autosize();
        label.relocate(
                Math.rint(new Range(0, width - label.getWidth()).clamp(x - label.getWidth() / 2)),
                Math.rint(Math.min(y + GAP_PIXELS, height - label.getHeight())));
        label.setVisible(x > 0
                && x < width
                && y > 0
                && y < height
                && label.getWidth() < width
                && getChildren().stream()
                        .noneMatch(other ->
                                other.isVisible() && other.getBoundsInParent().intersects(label.getBoundsInParent())));
    }

    /** A label goes under the probe's middle and no higher than its lower end, so that it does not cover the arc. */
    private static Optional<Vector2d> anchor(ProbeReport report, CameraPose camera) {
        double lowest = Stream.of(report.probe().from(), report.probe().to())
                .flatMap(end -> camera.project(end.position()).stream())
                .mapToDouble(point -> Math.max(point.y, BOTTOM))
                .min()
                .orElse(0);
        return camera.project(middle(report)).map(point -> point.set(point.x, Math.min(point.y, lowest)));
    }

    private static Vector3d middle(ProbeReport report) {
        return report.probe().from().position().lerp(report.probe().to().position(), 0.5, new Vector3d());
    }
}
