package dev.footwork.workbench.viewport;

import dev.footwork.camera.CameraPose;
import dev.footwork.camera.CameraRig;
import dev.footwork.level.Level;
import dev.footwork.level.LevelCollider;
import dev.footwork.level.UniformGravity;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Side;
import dev.footwork.replay.Trace;
import dev.footwork.workbench.model.LevelTools;
import dev.footwork.workbench.model.Levels;
import dev.footwork.workbench.model.Models;
import dev.footwork.workbench.model.Player;
import dev.footwork.workbench.style.Palette;
import dev.footwork.workbench.style.Views;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Group;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The picture of one side: a sub-scene that fills this pane, with the latest apex's height written over it. */
public final class Viewport extends Pane {
    /** The apex's label stands this far to the right of its ring's centre, in metres. */
    private static final double LABEL_OFFSET = 0.42;

    /** A world with a gravity of its own has no horizon. */
    private static final PseudoClass SPACE = PseudoClass.getPseudoClass("space");

    private final Side side;
    private final Models models;
    private final BooleanProperty overlay = new SimpleBooleanProperty();
    private final SubScene picture = new SubScene(new Group(), 1, 1, true, SceneAntialiasing.BALANCED);
    private final Label apexLabel = Views.label("", "apex-label");
    private Stage3d stage;
    private CameraRig rig;
    private LevelCollider solids;
    private @Nullable Shot drawn;

    public Viewport(Side side, Models models, ObservableValue<Palette> palette) {
        this.side = side;
        this.models = models;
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
        getChildren().addAll(picture, apexLabel);
    }

    public BooleanProperty overlayProperty() {
        return overlay;
    }

    /** Brings the picture up to date. */
    public void draw(double frameSeconds) {
        Player player = models.player();
        Trace trace = player.tracesProperty().get().get(side);
        double time = player.timeProperty().get();
        Settings settings = models.presets().settings().get(side);
        CameraPose camera = rig.place(trace, time, settings, models.pilot().aim(), frameSeconds);
        Shot shot = new Shot(
                trace,
                time,
                settings,
                camera,
                !player.isLive(),
                overlay.get(),
                models.tools().rulerProperty().get());
        if (!shot.equals(drawn)) {
            drawn = shot;
            Optional<Apex> apex = camera.insideFigure() ? Optional.empty() : Apex.before(trace, time);
            stage.draw(shot, apex);
            apexLabel.setVisible(false);
            apex.ifPresent(top -> label(top, camera));
        }
    }

    /** The point of the level that shows at a pixel of this view. What the camera has cut away does not. */
    Optional<LevelTools.Spot> spotAt(double x, double y) {
        if (drawn == null) {
            return Optional.empty();
        }
        CameraPose camera = drawn.camera();
        double levelTime = drawn.now().get(Channel.LEVEL_TIME);
        Vector3d direction = camera.directionAt((x - getWidth() / 2) / getHeight(), 0.5 - y / getHeight());
        Vector3d from = camera.eye().fma(camera.cutAway() / direction.dot(camera.forward()), direction, new Vector3d());
        return solids.at(levelTime)
                .pick(from, direction, Stage3d.FAR_METRES)
                .map(hit -> new LevelTools.Spot(hit.point, hit.normal, camera.forward(), levelTime));
    }

    private void label(Apex apex, CameraPose camera) {
        camera.project(apex.moment().bodyBase().fma(LABEL_OFFSET, camera.right()))
                .ifPresent(point -> {
                    double x = getWidth() / 2 + point.x * getHeight();
                    double y = getHeight() / 2 - point.y * getHeight() - apexLabel.getHeight() / 2;
                    apexLabel.setText(Decimals.fixed(apex.rise(), 2) + " m");
                    apexLabel.setTranslateX(Math.rint(x));
                    apexLabel.setTranslateY(Math.rint(y));
                    apexLabel.setVisible(x > 0
                            && y > 0
                            && x + apexLabel.getWidth() < getWidth()
                            && y + apexLabel.getHeight() < getHeight());
                });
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
