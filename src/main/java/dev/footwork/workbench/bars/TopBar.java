package dev.footwork.workbench.bars;

import dev.footwork.camera.CameraKind;
import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.workbench.model.play.Pilot;
import dev.footwork.workbench.model.view.Display;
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

    @FXML
    private StackPane menuPlace;

    @FXML
    private Label levelCaption;

    @FXML
    private SegmentedButton layouts;

    @FXML
    private MenuButton camera;

    public TopBar(MenuBar menus, LevelPicker levels, Pilot pilot, Display display) {
        this.display = display;
        root = Views.load(this, HBox.class);
        menuPlace.getChildren().add(menus);
        Views.offer(camera, List.of(CameraKind.values()), CameraKind::label, pilot.cameraProperty()::set);
        camera.textProperty().bind(pilot.cameraProperty().map(CameraKind::label));
        root.getChildren().addAll(root.getChildren().indexOf(levelCaption) + 1, levels.buttons());
        Stream.of(Layout.values()).forEach(this::addLayout);
    }

    /** The drop-down menus beside the menu bar. */
    public List<MenuButton> pickers() {
        return root.getChildren().stream()
                .filter(MenuButton.class::isInstance)
                .map(MenuButton.class::cast)
                .toList();
    }

    private void addLayout(Layout layout) {
        String name = ChoiceSetting.spell(layout);
        ToggleButton button = new ToggleButton(StringUtils.capitalize(name));
        button.setId(name);
        Views.addSegment(layouts, button, () -> display.layout().set(layout));
        display.layout().subscribe(current -> button.setSelected(current == layout));
    }
}
