package dev.footwork.workbench.viewport.marks;

import dev.footwork.camera.CameraPose;
import dev.footwork.files.GameTrace;
import dev.footwork.workbench.style.Palette;
import dev.footwork.workbench.style.Token;
import dev.footwork.workbench.viewport.shapes.Lines;
import dev.footwork.workbench.viewport.shot.Shot;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.joml.Vector3d;

/** The dashed path that the feet took in a game, with a ring where they are at the cursor. */
public final class GamePathNode {
    private static final double WIDTH = 0.009;
    private static final double RING_METRES = 0.4;

    /** Metres over the ground. This is more than a trail's, so that the path lies on top where the two agree. */
    private static final double LIFT = 0.045;

    /** From the start of one dash to the next. */
    private static final double DASH_SECONDS = 0.08;

    public final Node node;
    private final Lines lines;

    public GamePathNode(Palette palette) {
        lines = new Lines(palette.get(Token.GAME), WIDTH);
        node = lines.node;
    }

    public void draw(Optional<Shot.GamePath> game, CameraPose camera) {
        lines.draw(game.map(path -> paths(path.trace(), path.time())).orElse(List.of()), camera);
    }

    private static List<List<Vector3d>> paths(GameTrace trace, double time) {
        int first = (int) Math.ceil(Math.max(0, time - Trail.SECONDS) / DASH_SECONDS);
        int last = (int) (Math.min(trace.duration(), time + Trail.SECONDS) / DASH_SECONDS);
        Stream<List<Vector3d>> dashes = IntStream.range(first, last)
                .mapToObj(
                        dash -> List.of(point(trace, dash * DASH_SECONDS), point(trace, (dash + 0.5) * DASH_SECONDS)));
        List<Vector3d> ring =
                Lines.ring(point(trace, time), new Vector3d(RING_METRES, 0, 0), new Vector3d(0, 0, RING_METRES));
        return Stream.concat(dashes, Stream.of(ring)).toList();
    }

    private static Vector3d point(GameTrace trace, double time) {
        return trace.feetAt(time).add(0, LIFT, 0);
    }
}
