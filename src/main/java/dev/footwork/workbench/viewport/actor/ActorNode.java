package dev.footwork.workbench.viewport.actor;

import dev.footwork.level.Level;
import dev.footwork.replay.Side;
import dev.footwork.workbench.style.Palette;
import dev.footwork.workbench.style.Token;
import dev.footwork.workbench.viewport.marks.Trail;
import dev.footwork.workbench.viewport.shapes.Layer;
import dev.footwork.workbench.viewport.shapes.Lines;
import dev.footwork.workbench.viewport.shapes.Materials;
import dev.footwork.workbench.viewport.shot.Actor;
import dev.footwork.workbench.viewport.shot.Shot;
import java.util.List;
import javafx.scene.DepthTest;
import javafx.scene.Group;
import javafx.scene.paint.Color;

/** A figure with its shadow and its trails. */
public final class ActorNode {
    private static final double TRAIL_WIDTH = 0.006;
    private static final double GHOST_OPACITY = 0.5;

    /** A ghost is this much thicker, so that it still shows when both figures are in the same place. */
    private static final double GHOST_GIRTH = 1.3;

    /** Figures that are nearer than this many metres can reach into each other, and so can their shadows. */
    private static final double TANGLED_METRES = 1.2;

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
        past = new Lines(solid, TRAIL_WIDTH, ghost ? Layer.GHOSTS_PAST : Layer.PAST);
        future = new Lines(
                solid.interpolate(palette.get(Token.FLOOR), 0.2),
                TRAIL_WIDTH / 2,
                ghost ? Layer.GHOSTS_FUTURE : Layer.FUTURE);
        before = new Lines(
                solid.interpolate(palette.get(Token.BLOCK), 0.6),
                TRAIL_WIDTH / 2,
                ghost ? Layer.GHOSTS_OLD_PATH : Layer.OLD_PATH);
        trails = new Group(before.node, future.node, past.node);
        body = ghost ? new Group(shadow.node, figure.node) : new Group(figure.node, shadow.node);
    }

    public static ActorNode solid(Level level, Side side, Palette palette) {
        return new ActorNode(level, side, palette, false);
    }

    public static ActorNode ghost(Level level, Side side, Palette palette) {
        return new ActorNode(level, side, palette, true);
    }

    /** Lets the shadow fall on a level whose blocks have changed. */
    public void standIn(Level level) {
        shadow.fallOn(level);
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

    /**
     * Draws this as a ghost. Where its skin could cross the solid figure's, it is painted first and takes no part in
     * the depth test, so it shows as a steady outline behind that figure.
     */
    public void haunt(Actor actor, Shot shot) {
        draw(actor, shot);
        boolean tangled = !shot.camera().insideFigure()
                && actor.now().feet().distance(shot.actor().now().feet()) < TANGLED_METRES;
        body.setViewOrder(tangled ? 1 : 0);
        body.setDepthTest(tangled ? DepthTest.DISABLE : DepthTest.INHERIT);
        if (tangled) {
            shadow.node.setVisible(false);
        }
    }

    private void drawTrails(Actor actor, Shot shot) {
        double from = actor.time() - Trail.SECONDS;
        double to = actor.time() + Trail.SECONDS;
        past.draw(Trail.between(actor.trace(), from, actor.time()), shot.camera());
        future.draw(
                shot.marks() == Shot.Marks.PAST ? List.of() : Trail.between(actor.trace(), actor.time(), to),
                shot.camera());
        before.draw(actor.before().map(trace -> Trail.dashes(trace, from, to)).orElse(List.of()), shot.camera());
    }
}
