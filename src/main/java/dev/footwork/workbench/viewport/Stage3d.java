package dev.footwork.workbench.viewport;

import dev.footwork.camera.CameraPose;
import dev.footwork.camera.Roll;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.Level;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.jobs.LatestJob;
import dev.footwork.workbench.style.Palette;
import dev.footwork.workbench.viewport.actor.ActorNode;
import dev.footwork.workbench.viewport.marks.GamePathNode;
import dev.footwork.workbench.viewport.marks.OutlineNode;
import dev.footwork.workbench.viewport.marks.OverlayNode;
import dev.footwork.workbench.viewport.marks.ProbeNode;
import dev.footwork.workbench.viewport.marks.RulerNode;
import dev.footwork.workbench.viewport.scenery.BlocksNode;
import dev.footwork.workbench.viewport.scenery.LevelNode;
import dev.footwork.workbench.viewport.scenery.LevelShapes;
import dev.footwork.workbench.viewport.scenery.ReachNode;
import dev.footwork.workbench.viewport.scenery.SignsNode;
import dev.footwork.workbench.viewport.scenery.TerrainNode;
import dev.footwork.workbench.viewport.scenery.VolumeNodes;
import dev.footwork.workbench.viewport.shapes.LabelSpace;
import dev.footwork.workbench.viewport.shapes.Layer;
import dev.footwork.workbench.viewport.shapes.Lights;
import dev.footwork.workbench.viewport.shapes.Placement;
import dev.footwork.workbench.viewport.shot.Shot;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.PerspectiveCamera;
import javafx.scene.transform.Affine;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The 3D scene of one side, in one level and one theme. */
final class Stage3d {

    private static final double NEAR_METRES = 0.08;
    static final double FAR_METRES = 1500;

    final Group root;
    final PerspectiveCamera camera = new PerspectiveCamera(true);

    private final Affine cameraPlacement = Placement.attachTo(camera);
    private final Group lights = Lights.create();
    private final Affine lightsPlacement = Placement.attachTo(lights);
    private final LevelNode level;
    private final TerrainNode terrain;
    private final BlocksNode blocks;
    private final ReachNode reach = new ReachNode();
    private final OutlineNode outline;
    private final RulerNode ruler;
    private final SignsNode signs;
    private final ProbeNode probes;
    private final ProbeNode ghostsProbes;
    private final ActorNode actor;
    private final ActorNode ghost;
    private final GamePathNode game;
    private final OverlayNode overlay;

    private Vector3dc sunRight = new Vector3d(1, 0, 0);

    Stage3d(LevelShapes shapes, Side side, LatestJob.Threads threads) {
        Level shownLevel = shapes.level;
        Palette palette = shapes.palette;

        level = new LevelNode(shapes);
        terrain = new TerrainNode(shapes, threads);
        blocks = new BlocksNode(shapes);
        outline = new OutlineNode(palette);
        ruler = new RulerNode(palette);
        probes = new ProbeNode(side, palette, Layer.PROBE);
        ghostsProbes = new ProbeNode(side.other(), palette, Layer.GHOSTS_PROBE);
        signs = new SignsNode(shapes);
        actor = ActorNode.solid(shownLevel, side, palette);
        ghost = ActorNode.ghost(shownLevel, side.other(), palette);
        game = new GamePathNode(palette);
        overlay = new OverlayNode(palette);

        camera.setFarClip(FAR_METRES);
        // What is partly transparent comes after everything that it may lie in front of.
        root = new Group(
                lights,
                level.node,
                terrain.node,
                blocks.node,
                reach.node,
                probes.node,
                ghostsProbes.node,
                actor.trails,
                ghost.trails,
                game.node,
                new Group(actor.body, ghost.body),
                VolumeNodes.water(shownLevel, palette),
                signs.node,
                overlay.node,
                outline.node,
                ruler.node);
    }

    /** Takes the level with its blocks, which are all that may differ from the level that this was built for. */
    void standIn(Level changed) {
        blocks.show(changed);
        actor.standIn(changed);
        ghost.standIn(changed);
    }

    void draw(Shot shot, LabelSpace space) {
        CameraPose pose = shot.camera();
        Moment now = shot.actor().now();
        Settings settings = shot.actor().settings();
        // JavaFX's camera has its y pointing down the picture, and looks along its z.
        Placement.set(cameraPlacement, pose.right(), pose.up().negate(new Vector3d()), pose.forward(), pose.eye());
        camera.setFieldOfView(pose.fieldOfView());
        camera.setNearClip(Math.max(NEAR_METRES, pose.cutAway()));
        // The sun stays overhead wherever the character stands, or the far side of a world would be night.
        Vector3dc up = Roll.of(now.trace(), shot.actor().time(), settings).up();
        sunRight = Placement.across(up, sunRight);
        Placement.stand(lightsPlacement, Vectors.ZERO, up, sunRight, 1);
        level.colourFor(shot.judge());
        level.moveTo(now.get(Channel.LEVEL_TIME));
        terrain.follow(now.feet(), shot.judge().settings().get(BodySettings.SLOPE_LIMIT), pose);
        blocks.colourFor(shot.judge());
        reach.show(shot.reach());
        outline.draw(shot.block(), pose);
        ruler.draw(shot.ruler(), pose);
        probes.draw(shot.probes(), pose);
        ghostsProbes.draw(shot.ghost().isPresent() ? shot.probes() : List.of(), pose);
        signs.face(space, now.feet());
        actor.draw(shot.actor(), shot);
        shot.ghost().ifPresentOrElse(other -> ghost.haunt(other, shot), ghost::hide);
        game.draw(shot.game(), pose);
        overlay.node.setVisible(shot.showOverlay() && !pose.insideFigure());
        if (overlay.node.isVisible()) {
            overlay.draw(now, settings, pose);
        }
    }
}
