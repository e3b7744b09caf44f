package dev.footwork.workbench.bars;

import dev.footwork.files.LoadedLevel;
import dev.footwork.files.mesh.MeshImport;
import dev.footwork.files.text.BadInputException;
import dev.footwork.level.Geometry;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.play.Levels;
import dev.footwork.workbench.model.play.ObjectSwitches;
import dev.footwork.workbench.model.view.LevelTools;
import dev.footwork.workbench.style.Views;
import java.util.Locale;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The strips over the views: a load's progress, a mesh's options, and what a tool asks for or has measured. */
public final class LevelBar {
    public final Parent root;
    private final Levels levels;
    private final LevelTools tools;
    private final Notices notices;
    private final ObjectSwitches switches;
    private @Nullable ObjectsPopup objectsPopup;

    @FXML
    private HBox loading;

    @FXML
    private Label loadingTitle;

    @FXML
    private ProgressBar progress;

    @FXML
    private HBox mesh;

    @FXML
    private Label facts;

    @FXML
    private Label advice;

    @FXML
    private Button follow;

    @FXML
    private Button objects;

    @FXML
    private HBox units;

    @FXML
    private TextField scale;

    @FXML
    private CheckBox zUp;

    @FXML
    private HBox tool;

    @FXML
    private Label prompt;

    public LevelBar(Levels levels, LevelTools tools, ObjectSwitches switches, Notices notices) {
        this.switches = switches;
        this.levels = levels;
        this.tools = tools;
        this.notices = notices;
        root = Views.load(this);
        progress.progressProperty().bind(levels.progressProperty());
        levels.loadingTitleProperty().subscribe(title -> {
            loadingTitle.setText("Loading " + title);
            refresh();
        });
        levels.currentProperty().subscribe(this::refresh);
        prompt.textProperty().bind(tools.promptProperty());
        prompt.textProperty().subscribe(this::refresh);
        scale.focusedProperty().addListener((property, old, focused) -> {
            if (!focused) {
                reimport();
            }
        });
    }

    /** One strip shows at a time, so the views keep their size from one to the next. */
    private void refresh() {
        LoadedLevel level = levels.currentProperty().get();
        boolean isLoading = !levels.loadingTitleProperty().get().isEmpty();
        Views.show(loading, isLoading);
        Views.show(tool, !isLoading && tools.isInUse());
        Views.show(
                mesh,
                !isLoading
                        && !tools.isInUse()
                        && (level.source().isMesh() || level.objects().size() > 1));
        if (mesh.isVisible()) {
            describe(level);
        }
    }

    private void describe(LoadedLevel level) {
        Geometry geometry = level.level().bare().geometry();
        Vector3d size = geometry.extent().size();
        facts.setText(String.format(
                Locale.ROOT,
                "%s: %,d triangles, %s × %s m, %s m high",
                level.source().title(),
                geometry.triangleCount(),
                metres(size.x),
                metres(size.z),
                metres(size.y)));
        long off = level.objects().stream().filter(object -> !object.solid()).count();
        objects.setText(off == 0 ? "Objects" : "Objects (" + off + " off)");
        Views.show(objects, level.objects().size() > 1);
        Views.show(units, level.source().isMesh());
        scale.setText(Decimals.shortest(level.options().scale()));
        zUp.setSelected(level.options().zUp());
        advice.setText(level.advice()
                .map(advised -> advised.reasonOver(level.options()))
                .orElse(level.hasGround() ? "" : "There is no walkable ground."));
        Views.show(follow, level.advice().isPresent());
    }

    private static String metres(double length) {
        return Decimals.shortest(Decimals.round(length, 3));
    }

    @FXML
    void cancel() {
        levels.cancel();
    }

    @FXML
    void reimport() {
        if (!mesh.isVisible()) {
            return;
        }
        try {
            levels.reimport(new MeshImport(
                    MeshImport.parseScale("The scale", scale.getText()),
                    zUp.isSelected(),
                    levels.currentProperty().get().options().objects()));
        } catch (BadInputException e) {
            notices.complain(e.getMessage());
            refresh();
        }
    }

    @FXML
    void listObjects() {
        if (objectsPopup == null) {
            objectsPopup = new ObjectsPopup(switches);
        }
        objectsPopup.showUnder(objects);
    }

    @FXML
    void enterScale() {
        root.getScene().getRoot().requestFocus();
    }

    @FXML
    void followAdvice() {
        levels.currentProperty().get().advice().ifPresent(levels::reimport);
    }

    @FXML
    void putToolDown() {
        tools.toolProperty().set(LevelTools.Tool.NONE);
    }

    @FXML
    void clickAtFigure() {
        tools.clickAtFigure();
    }
}
