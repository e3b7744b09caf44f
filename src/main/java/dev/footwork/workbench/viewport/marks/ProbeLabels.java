package dev.footwork.workbench.viewport.marks;

import dev.footwork.camera.CameraPose;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.measure.ProbeReport;
import dev.footwork.workbench.style.Views;
import dev.footwork.workbench.viewport.shapes.LabelSpace;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.control.Label;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** What each probe found for one side, written under its middle. A label that would cover a nearer one moves aside. */
public final class ProbeLabels extends Group {
    private static final double FURTHEST_METRES = 60;
    private static final double GAP_PIXELS = 8;

    /** The places that a label tries, in rows below its own. */
    private static final List<Integer> ROWS = List.of(0, 1, -1, 2, -2);

    /** Just inside the lower edge, in picture heights from the centre. */
    private static final double BOTTOM = -0.49;

    private final Side side;

    public ProbeLabels(Side side) {
        this.side = side;
        setManaged(false);
        setMouseTransparent(true);
    }

    public void show(List<ProbeReport> reports, LabelSpace space) {
        CameraPose camera = space.camera;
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
                    .ifPresent(point -> place(
                            label, space.width / 2 + point.x * space.height, (0.5 - point.y) * space.height, space));
        }
    }

    private static void place(Label label, double x, double y, LabelSpace space) {
        label.applyCss();
        label.autosize();
        if (x <= 0 || x >= space.width || y <= 0 || y >= space.height) {
            return;
        }
        double left = Math.max(0, Math.min(x - label.getWidth() / 2, Math.floor(space.width - label.getWidth())));
        double top = Math.floor(Math.min(y + GAP_PIXELS, space.height - label.getHeight()));
        for (int row : ROWS) {
            if (space.put(label, left, top + row * Math.ceil(label.getHeight() + LabelSpace.GAP))) {
                return;
            }
        }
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
