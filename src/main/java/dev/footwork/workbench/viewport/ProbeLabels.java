package dev.footwork.workbench.viewport;
import javafx.scene.Group;
import javafx.scene.control.Label;
import java.util.Comparator;
import dev.footwork.camera.CameraPose;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.ProbeReport;
import java.util.List;
import org.joml.Vector3d;
import dev.footwork.workbench.style.Views;
import dev.footwork.motor.settings.Range;

/** What each probe found for one side, written under its middle. A label that would cover a nearer one is left out. */
final class ProbeLabels extends Group {
    private static final double FURTHEST_METRES = 60;
    private static final double GAP_PIXELS = 8;

    private final Side side;

    ProbeLabels(Side side) {
        this.side = side;
        setManaged(false);
        setMouseTransparent(true);
    }

    void show(List<ProbeReport> reports, CameraPose camera, double width, double height) {
        while (getChildren().size() < reports.size()) {
            getChildren().add(Views.tint(Views.label("", "probe-label"), side));
        }
        getChildren().forEach(label -> label.setVisible(false));
        List<ProbeReport> nearFirst = reports.stream().filter(report -> middle(report).distance(camera.eye()) < FURTHEST_METRES)
                .sorted(Comparator.comparingDouble(report -> middle(report).distance(camera.eye()))).toList();
        for (int i = 0; i < nearFirst.size(); i++) {
            Label label = (Label) getChildren().get(i);
            label.setText(nearFirst.get(i).caption(side));
            camera.project(middle(nearFirst.get(i))).ifPresent(point -> place(label, width / 2 + point.x * height, height / 2 - point.y * height, width, height));
        }
    }

    private void place(Label label, double x, double y, double width, double height) {
        label.applyCss();
        label.autosize();
        label.relocate(
                Math.rint(new Range(0, width - label.getWidth()).clamp(x - label.getWidth() / 2)),
                Math.rint(Math.min(y + GAP_PIXELS, height - label.getHeight())));
        label.setVisible(x > 0 && x < width && y > 0 && y < height && label.getWidth() < width
                && getChildren().stream().noneMatch(other -> other.isVisible() && other.getBoundsInParent().intersects(label.getBoundsInParent())));
    }

    private static Vector3d middle(ProbeReport report) {
        return report.probe().from().position().lerp(report.probe().to().position(), 0.5, new Vector3d());
    }
}
