package dev.footwork.workbench.bars;

import dev.footwork.camera.CameraKind;
import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.workbench.model.play.BlindTrial;
import dev.footwork.workbench.model.play.Pilot;
import dev.footwork.workbench.model.view.Display;
import dev.footwork.workbench.model.view.LevelTools;
import dev.footwork.workbench.style.Views;
import dev.footwork.workspace.Layout;
import java.util.List;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.apache.commons.lang3.StringUtils;
import org.controlsfx.control.SegmentedButton;

/** The menus, and the pickers for the level, the layout and the camera. */
public final class TopBar {
    public final HBox root;

    private final Display display;
    private final LevelTools tools;
    private final BlindTrial trial;

    @FXML
    private StackPane menuPlace;

    @FXML
    private Label levelCaption;

    @FXML
    private ToggleButton spawnTool;

    @FXML
    private ToggleButton rulerTool;

    @FXML
    private ToggleButton probeTool;

    @FXML
    private SegmentedButton layouts;

    @FXML
    private MenuButton camera;

    @FXML
    private ToggleButton lock;

    @FXML
    private ToggleButton overlay;

    public TopBar(MenuBar menus, LevelPicker levels, Pilot pilot, Display display, LevelTools tools, BlindTrial trial) {
        this.display = display;
        this.tools = tools;
        this.trial = trial;
        root = Views.load(this, HBox.class);
        menuPlace.getChildren().add(menus);
        lock.selectedProperty().bindBidirectional(pilot.lockedProperty());
        overlay.selectedProperty().bindBidirectional(display.overlay());
        Views.offer(camera, List.of(CameraKind.values()), CameraKind::label, pilot.cameraProperty()::set);
        camera.textProperty().bind(pilot.cameraProperty().map(CameraKind::label));
        root.getChildren().addAll(root.getChildren().indexOf(levelCaption) + 1, levels.buttons());
        bindTool(spawnTool, LevelTools.Tool.SPAWN);
        bindTool(rulerTool, LevelTools.Tool.RULER);
        bindTool(probeTool, LevelTools.Tool.PROBE);
        Stream.of(Layout.values()).forEach(this::addLayout);
    }

    private void bindTool(ToggleButton button, LevelTools.Tool tool) {
        tools.toolProperty().subscribe(chosen -> button.setSelected(chosen == tool));
        button.setOnAction(event -> tools.toggle(tool));
    }

    private void addLayout(Layout layout) {
        String name = ChoiceSetting.spell(layout);
        ToggleButton button = new ToggleButton(StringUtils.capitalize(name));
        button.setId(name);
        Views.addSegment(layouts, button, () -> display.layout().set(layout));
        display.layout().subscribe(current -> button.setSelected(current == layout));
    }

    @FXML
    void startTrial() {
        trial.start();
    }
}
