package dev.footwork.workbench.viewport;

import dev.footwork.camera.CameraPose;
import dev.footwork.camera.CameraRig;
import dev.footwork.files.LoadedLevel;
import dev.footwork.geometry.Contact;
import dev.footwork.level.Level;
import dev.footwork.level.LevelCollider;
import dev.footwork.level.UniformGravity;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.blocks.Sight;
import dev.footwork.workbench.model.jobs.LatestJob;
import dev.footwork.workbench.model.play.Pilot;
import dev.footwork.workbench.model.view.LevelTools;
import dev.footwork.workbench.viewport.marks.ApexLabel;
import dev.footwork.workbench.viewport.marks.BlockHandles;
import dev.footwork.workbench.viewport.marks.ProbeLabels;
import dev.footwork.workbench.viewport.scenery.LevelShapes;
import dev.footwork.workbench.viewport.shapes.LabelSpace;
import dev.footwork.workbench.viewport.shot.Actor;
import dev.footwork.workbench.viewport.shot.Shot;
import dev.footwork.workbench.viewport.shot.Shots;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Group;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.layout.Pane;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The picture of one side: a sub-scene that fills this pane, with the latest apex's height written over it. */
public final class Viewport extends Pane {

    /** A world with a gravity of its own has no horizon. */
    private static final PseudoClass SPACE = PseudoClass.getPseudoClass("space");

    private final Side side;
    private final Shots shots;
    private final Pilot pilot;
    private final LatestJob.Threads threads;

    private final SubScene picture = new SubScene(new Group(), 1, 1, true, SceneAntialiasing.BALANCED);
    private final ApexLabel apexLabel;
    private final ApexLabel ghostsLabel;
    private final ProbeLabels probeLabels;
    private final BlockHandles handles = new BlockHandles();
    private final ObservableValue<LoadedLevel> open;
    private Stage3d stage;
    private CameraRig rig;
    private LevelCollider solids;
    private @Nullable Shot drawn;

    /** The level, with its blocks, that the stage, the rig and the solids were last given. */
    private @Nullable Level followed;

    public Viewport(
            Side side,
            Shots shots,
            Pilot pilot,
            LatestJob.Threads threads,
            ObservableValue<LevelShapes> shapes,
            ObservableValue<LoadedLevel> open) {
        this.open = open;
        this.side = side;
        this.shots = shots;
        this.pilot = pilot;
        this.threads = threads;
        apexLabel = new ApexLabel(side, false);
        ghostsLabel = new ApexLabel(side.other(), true);
        probeLabels = new ProbeLabels(side);
        setId("view-" + side);
        stage = new Stage3d(shapes.getValue(), side, threads);
        rig = new CameraRig(shapes.getValue().level);
        solids = new LevelCollider(shapes.getValue().level);
        mountStage(shapes.getValue().level);
        shapes.addListener((property, old, changed) -> rebuild(changed));
        layoutBoundsProperty().addListener((property, old, bounds) -> fit(bounds.getWidth(), bounds.getHeight()));
        picture.setManaged(false);
        picture.setMouseTransparent(true);
        getStyleClass().add("sky");
        setMinSize(0, 0);
        setPrefSize(0, 0);
        getChildren().addAll(picture, probeLabels, ghostsLabel, apexLabel, handles);
    }

    /** Brings the picture up to date, and returns whether it changed. */
    boolean draw(double frameSeconds) {
        boolean levelChanged = follow(open.getValue().level());
        Shot shot = shots.of(side, actor -> placeCamera(actor, frameSeconds));
        if (!levelChanged && shot.equals(drawn)) {
            return false;
        }
        drawn = shot;
        stage.draw(shot, label(shot));
        return true;
    }

    /** Returns whether the level is another than in the last picture, as it is when a block has moved. */
    private boolean follow(Level level) {
        if (level.equals(followed)) {
            return false;
        }
        followed = level;
        stage.standIn(level);
        solids = new LevelCollider(level);
        rig = new CameraRig(level);
        return true;
    }

    /** The camera holds still during a drag, or the rerun would move it, and the block under the pointer with it. */
    private CameraPose placeCamera(Actor actor, double frameSeconds) {
        return drawn != null && shots.isDraggingBlock()
                ? drawn.camera()
                : rig.place(actor.trace(), actor.time(), actor.settings(), pilot.aim(), frameSeconds);
    }

    /** Places the labels that lie over the picture, and returns the room that is left for the level's signs. */
    private LabelSpace label(Shot shot) {
        LabelSpace space = new LabelSpace(shot.camera(), getWidth(), getHeight());
        handles.show(shot.block(), space);
        probeLabels.show(shot.probes(), space);
        apexLabel.show(shot.apexOf(shot.actor()), space);
        ghostsLabel.show(shot.ghost().flatMap(shot::apexOf), space);
        Stream.concat(Stream.of(shot.actor()), shot.ghost().stream())
                .filter(shot::sees)
                .forEach(actor -> space.keepClear(
                        actor.now().feet(), actor.crown(), actor.settings().get(BodySettings.RADIUS)));
        return space;
    }

    /** The point of the level that shows at a pixel of this view. What the camera has cut away does not. */
    Optional<LevelTools.Spot> spotAt(double x, double y) {
        if (drawn == null) {
            return Optional.empty();
        }
        CameraPose camera = drawn.camera();
        double levelTime = drawn.actor().now().get(Channel.LEVEL_TIME);
        Vector3d direction = directionAt(camera, x, y);
        Vector3d from = camera.eye().fma(camera.cutAway() / direction.dot(camera.forward()), direction, new Vector3d());
        return solids.at(levelTime)
                .pick(from, direction, Stage3d.FAR_METRES)
                .map(hit -> new LevelTools.Spot(
                        hit.point, hit.normal, camera.forward(), levelTime, hit.platform != Contact.FIXED));
    }

    Optional<Sight> sightAt(double x, double y) {
        return Optional.ofNullable(drawn)
                .map(Shot::camera)
                .map(camera -> new Sight(camera.eye(), directionAt(camera, x, y)));
    }

    private Vector3d directionAt(CameraPose camera, double x, double y) {
        return camera.directionAt((x - getWidth() / 2) / getHeight(), 0.5 - y / getHeight());
    }

    private void rebuild(LevelShapes shapes) {
        stage = new Stage3d(shapes, side, threads);
        followed = null;
        mountStage(shapes.level);
    }

    private void mountStage(Level level) {
        picture.setRoot(stage.root);
        picture.setCamera(stage.camera);
        pseudoClassStateChanged(SPACE, !(level.gravity() instanceof UniformGravity));
        drawn = null;
    }

    private void fit(double width, double height) {
        picture.setWidth(width);
        picture.setHeight(height);
        drawn = null;
    }
}
