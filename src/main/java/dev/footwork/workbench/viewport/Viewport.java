package dev.footwork.workbench.viewport;

import dev.footwork.camera.CameraPose;
import dev.footwork.camera.CameraRig;
import dev.footwork.geometry.Contact;
import dev.footwork.lab.Metric;
import dev.footwork.level.Level;
import dev.footwork.level.LevelCollider;
import dev.footwork.level.UniformGravity;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.LevelTools;
import dev.footwork.workbench.model.Levels;
import dev.footwork.workbench.model.Models;
import dev.footwork.workbench.style.Palette;
import dev.footwork.workspace.Layout;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Group;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.layout.Pane;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The picture of one side: a sub-scene that fills this pane, with the latest apex's height written over it. */
final class Viewport extends Pane {

    /** A world with a gravity of its own has no horizon. */
    private static final PseudoClass SPACE = PseudoClass.getPseudoClass("space");

    private final Side side;
    private final Models models;

    private final SubScene picture = new SubScene(new Group(), 1, 1, true, SceneAntialiasing.BALANCED);
    private final ApexLabel apexLabel;
    private final ApexLabel ghostsLabel;
    private final ProbeLabels probeLabels;
    private Stage3d stage;
    private CameraRig rig;
    private LevelCollider solids;
    private @Nullable Shot drawn;

    Viewport(Side side, Models models, ObservableValue<Palette> palette) {
        this.side = side;
        this.models = models;
        apexLabel = new ApexLabel(side, false);
        ghostsLabel = new ApexLabel(side.other(), true);
        probeLabels = new ProbeLabels(side);
        setId("view-" + side);
        Levels levels = models.levels();
        stage = new Stage3d(levels.level(), side, palette.getValue(), models.threads());
        rig = new CameraRig(levels.level());
        solids = new LevelCollider(levels.level());
        mountStage();
        levels.currentProperty().addListener((property, old, changed) -> {
            // A moved spawn leaves everything that is drawn as it was.
            if (!changed.level().geometry().equals(old.level().geometry())) {
                rebuild(changed.level(), palette.getValue());
            }
        });
        palette.addListener((property, old, changed) -> rebuild(levels.level(), changed));
        layoutBoundsProperty().addListener((property, old, bounds) -> fit(bounds.getWidth(), bounds.getHeight()));
        picture.setManaged(false);
        picture.setMouseTransparent(true);
        getStyleClass().add("sky");
        setMinSize(0, 0);
        setPrefSize(0, 0);
        getChildren().addAll(picture, probeLabels, ghostsLabel, apexLabel);
    }

    /** Brings the picture up to date, and returns whether it changed. */
    boolean draw(double frameSeconds) {
        Actor actor = Actor.of(side, models);
        CameraPose camera = rig.place(
                actor.trace(), actor.time(), actor.settings(), models.pilot().aim(), frameSeconds);
        Shot.Judge own = new Shot.Judge(
                models.presets().settings().get(side),
                models.measurements().resultsProperty(Metric.Group.REACH).get().get(side));
        Shot shot = models.trial().isPlaying()
                ? new Shot(actor, Optional.empty(), camera, Shot.Marks.NONE, false, Optional.empty(), List.of(), own)
                : new Shot(
                        actor,
                        models.display().layout().get() == Layout.GHOST
                                ? Optional.of(Actor.of(side.other(), models))
                                : Optional.empty(),
                        camera,
                        models.player().isLive() ? Shot.Marks.PAST : Shot.Marks.PAST_AND_FUTURE,
                        models.display().overlay().get(),
                        models.tools().rulerProperty().get(),
                        models.probes().reportsProperty().get(),
                        own);
        if (shot.equals(drawn)) {
            return false;
        }
        drawn = shot;
        stage.draw(shot);
        probeLabels.show(shot.probes(), camera, getWidth(), getHeight());
        apexLabel.show(shot.apexOf(actor), camera, getWidth(), getHeight());
        ghostsLabel.show(shot.ghost().flatMap(shot::apexOf), camera, getWidth(), getHeight());
        return true;
    }

    /** The point of the level that shows at a pixel of this view. What the camera has cut away does not. */
    Optional<LevelTools.Spot> spotAt(double x, double y) {
        if (drawn == null) {
            return Optional.empty();
        }
        CameraPose camera = drawn.camera();
        double levelTime = drawn.actor().now().get(Channel.LEVEL_TIME);
        Vector3d direction = camera.directionAt((x - getWidth() / 2) / getHeight(), 0.5 - y / getHeight());
        Vector3d from = camera.eye().fma(camera.cutAway() / direction.dot(camera.forward()), direction, new Vector3d());
        return solids.at(levelTime)
                .pick(from, direction, Stage3d.FAR_METRES)
                .map(hit -> new LevelTools.Spot(
                        hit.point, hit.normal, camera.forward(), levelTime, hit.platform != Contact.FIXED));
    }

    private void rebuild(Level level, Palette palette) {
        stage = new Stage3d(level, side, palette, models.threads());
        solids = new LevelCollider(level);
        rig = new CameraRig(level);
        mountStage();
    }

    private void mountStage() {
        picture.setRoot(stage.root);
        picture.setCamera(stage.camera);
        pseudoClassStateChanged(SPACE, !(models.levels().level().gravity() instanceof UniformGravity));
        drawn = null;
    }

    private void fit(double width, double height) {
        picture.setWidth(width);
        picture.setHeight(height);
        drawn = null;
    }
}
