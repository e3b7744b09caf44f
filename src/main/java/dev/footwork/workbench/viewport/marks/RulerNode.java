package dev.footwork.workbench.viewport.marks;

import dev.footwork.camera.CameraPose;
import dev.footwork.workbench.model.view.Ruler;
import dev.footwork.workbench.style.Palette;
import dev.footwork.workbench.style.Token;
import dev.footwork.workbench.viewport.shapes.Lines;
import java.util.List;
import java.util.Optional;
import javafx.scene.DepthTest;
import javafx.scene.Group;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The ruler's line over everything else, with its level and upright parts and a ring at each end. */
public final class RulerNode {
    private static final double LINE_WIDTH = 0.007;

    /** As a share of the distance from the camera. */
    private static final double RING_RADIUS = 0.01;

    public final Group node;
    private final Lines line;
    private final Lines parts;

    public RulerNode(Palette palette) {
        line = new Lines(palette.get(Token.VELOCITY), LINE_WIDTH);
        parts = new Lines(palette.get(Token.CAPSULE), LINE_WIDTH / 2.5);
        node = new Group(parts.node, line.node);
        node.setDepthTest(DepthTest.DISABLE);
    }

    public void draw(Optional<Ruler> shown, CameraPose camera) {
        node.setVisible(shown.isPresent());
        shown.ifPresent(ruler -> {
            Vector3d from = new Vector3d(ruler.from());
            Vector3d to = new Vector3d(ruler.to());
            line.draw(List.of(List.of(from, to), ring(from, camera), ring(to, camera)), camera);
            parts.draw(List.of(List.of(from, ruler.corner()), List.of(ruler.corner(), to)), camera);
        });
    }

    private static List<Vector3d> ring(Vector3dc centre, CameraPose camera) {
        double radius = RING_RADIUS * centre.distance(camera.eye());
        return Lines.ring(centre, camera.right().mul(radius), camera.up().mul(radius, new Vector3d()));
    }
}
