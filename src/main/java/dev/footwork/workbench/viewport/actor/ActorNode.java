package dev.footwork.workbench.viewport.actor;

import dev.footwork.level.Level;
import dev.footwork.replay.Side;
import dev.footwork.workbench.style.Palette;
import dev.footwork.workbench.style.Token;
import dev.footwork.workbench.viewport.marks.Trail;
import dev.footwork.workbench.viewport.shapes.Lines;
import dev.footwork.workbench.viewport.shapes.Materials;
import dev.footwork.workbench.viewport.shot.Actor;
import dev.footwork.workbench.viewport.shot.Apex;
import dev.footwork.workbench.viewport.shot.Shot;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import org.joml.Vector3d;

/** A figure with its shadow and its trails. */
public final class ActorNode {
    private static final double TRAIL_WIDTH = 0.006;
    private static final double APEX_RING_METRES = 0.35;
    private static final double GHOST_OPACITY = 0.5;

    /** A ghost is this much thicker, so that it still shows when both figures are in the same place. */
    private static final double GHOST_GIRTH = 1.1;

    /** The trails are opaque. The body is a separate group, because its transparent parts must be drawn after them. */
    public final Group trails;

    public final Group body;

    private final MannequinNode figure;
    private final ShadowNode shadow;
    private final Lines past;
    private final Lines future;
    private final Lines before;
    private final Color colour;
    private final Color anonymous;

    private ActorNode(Level level, Side side, Palette palette, boolean ghost) {
        Color solid = palette.get(Token.of(side));
        colour = ghost ? Materials.seeThrough(solid.deriveColor(0, 1, 1, GHOST_OPACITY)) : solid;
        anonymous = palette.get(Token.ANONYMOUS);
        figure = new MannequinNode(ghost ? colour : palette.get(Token.JOINT), ghost ? GHOST_GIRTH : 1);
        shadow = new ShadowNode(level);
        past = new Lines(solid, TRAIL_WIDTH);
        future = new Lines(solid.interpolate(palette.get(Token.FLOOR), 0.2), TRAIL_WIDTH / 2);
        before = new Lines(solid.interpolate(palette.get(Token.BLOCK), 0.6), TRAIL_WIDTH / 2);
        trails = new Group(before.node, future.node, past.node);
        body = ghost ? new Group(shadow.node, figure.node) : new Group(figure.node, shadow.node);
    }

    public static ActorNode solid(Level level, Side side, Palette palette) {
        return new ActorNode(level, side, palette, false);
    }

    public static ActorNode ghost(Level level, Side side, Palette palette) {
        return new ActorNode(level, side, palette, true);
    }

    public void hide() {
        trails.setVisible(false);
        body.setVisible(false);
    }

    public void draw(Actor actor, Shot shot) {
        body.setVisible(true);
        figure.node.setVisible(shot.sees(actor));
        figure.paint(shot.marks() == Shot.Marks.NONE ? anonymous : colour);
        figure.pose(actor.trace(), actor.time(), actor.settings());
        shadow.cast(actor.now(), actor.settings());
        trails.setVisible(shot.marks() != Shot.Marks.NONE);
        if (trails.isVisible()) {
            drawTrails(actor, shot);
        }
    }

    private void drawTrails(Actor actor, Shot shot) {
        double from = actor.time() - Trail.SECONDS;
        double to = actor.time() + Trail.SECONDS;
        List<List<Vector3d>> paths = Trail.between(actor.trace(), from, actor.time());
        shot.apexOf(actor)
                .map(Apex::moment)
                .ifPresent(top -> paths.add(Lines.ring(
                        top.bodyBase(),
                        top.direction(0).mul(APEX_RING_METRES),
                        top.direction(90).mul(APEX_RING_METRES))));
        past.draw(paths, shot.camera());
        future.draw(
                shot.marks() == Shot.Marks.PAST ? List.of() : Trail.between(actor.trace(), actor.time(), to),
                shot.camera());
        before.draw(actor.before().map(trace -> Trail.dashes(trace, from, to)).orElse(List.of()), shot.camera());
    }
}
