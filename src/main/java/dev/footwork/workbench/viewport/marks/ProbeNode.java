package dev.footwork.workbench.viewport.marks;

import dev.footwork.camera.CameraPose;
import dev.footwork.lab.ProbeResult;
import dev.footwork.level.Spawn;
import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.measure.ProbeReport;
import dev.footwork.workbench.style.Palette;
import dev.footwork.workbench.style.Token;
import dev.footwork.workbench.viewport.shapes.Layer;
import dev.footwork.workbench.viewport.shapes.Lines;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Group;
import org.joml.Vector3d;

/** One side's best try at each probe: a full arc if it makes it, and a dashed one if not, between two rings. */
public final class ProbeNode {
    private static final double LINE_WIDTH = 0.008;
    private static final double RING_METRES = 0.25;

    /** Metres over the ground, so that a ring is not half buried. */
    private static final double LIFT = 0.03;

    public final Group node;

    private final Side side;
    private final Lines arcs;
    private final Lines rings;

    public ProbeNode(Side side, Palette palette, Layer layer) {
        this.side = side;
        arcs = new Lines(palette.get(Token.of(side)), LINE_WIDTH, layer);
        rings = new Lines(palette.get(Token.CAPSULE), LINE_WIDTH / 2);
        node = new Group(arcs.node, rings.node);
    }

    public void draw(List<ProbeReport> reports, CameraPose camera) {
        node.setVisible(!reports.isEmpty());
        if (node.isVisible()) {
            arcs.draw(reports.stream().flatMap(report -> arc(report.best(side))).toList(), camera);
            rings.draw(
                    reports.stream()
                            .flatMap(report -> Stream.of(
                                    ring(report.probe().from()),
                                    ring(report.probe().to())))
                            .toList(),
                    camera);
        }
    }

    private static Stream<List<Vector3d>> arc(ProbeResult result) {
        return result.attempt().stream().flatMap(attempt -> {
            Range arc = attempt.arc();
            return (result.isMade()
                            ? Trail.between(attempt.trace(), arc.min(), arc.max())
                            : Trail.dashes(attempt.trace(), arc.min(), arc.max()))
                    .stream();
        });
    }

    private static List<Vector3d> ring(Spawn place) {
        Vector3d first = place.heading(place.side()).mul(RING_METRES);
        return Lines.ring(
                place.position().fma(LIFT, place.side(), new Vector3d()),
                first,
                first.cross(place.side(), new Vector3d()));
    }
}
