package dev.footwork.workbench;

import dev.footwork.camera.CameraKind;
import dev.footwork.files.LevelSource;
import dev.footwork.level.Landmark;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.workbench.model.LevelTools;
import dev.footwork.workbench.model.Levels;
import dev.footwork.workbench.model.Models;
import dev.footwork.workbench.style.Views;
import dev.footwork.workspace.Layout;
import java.util.List;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.apache.commons.lang3.StringUtils;
import org.controlsfx.control.SegmentedButton;

/** The menus, and the pickers for the level, the layout and the camera. */
final class TopBar {
    final Region root;

    private final Models models;

    @FXML
    private StackPane menuPlace;

    @FXML
    private MenuButton level;

    @FXML
    private MenuButton station;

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

    TopBar(Models models, Documents documents, Menus menus) {
        this.models = models;
        root = Views.load(this);
        menuPlace.getChildren().add(menus.root);
        lock.selectedProperty().bindBidirectional(models.pilot().lockedProperty());
        overlay.selectedProperty().bindBidirectional(models.display().overlay());
        Views.offer(
                camera,
                List.of(CameraKind.values()),
                CameraKind::label,
                models.pilot().cameraProperty()::set);
        camera.textProperty().bind(models.pilot().cameraProperty().map(CameraKind::label));
        bindLevels(models.levels(), documents);
        bindTool(spawnTool, LevelTools.Tool.SPAWN);
        bindTool(rulerTool, LevelTools.Tool.RULER);
        bindTool(probeTool, LevelTools.Tool.PROBE);
        Stream.of(Layout.values()).forEach(this::addLayout);
    }

    /** The menu keeps every file that has been opened, with the options that it last had. */
    private void bindLevels(Levels levels, Documents documents) {
        levels.currentProperty().subscribe(current -> {
            List<LevelSource> offered = Stream.<LevelSource>concat(
                            Stream.of(BuiltInLevel.values()).map(LevelSource.BuiltIn::new), levels.files().stream())
                    .toList();
            Views.offer(level, offered, LevelSource::title, levels::open);
            level.getItems().addAll(new SeparatorMenuItem(), Views.item("Open a file…", documents::openLevel));
            level.setText(current.level().name().replaceAll("\\s+", " "));
            level.setTooltip(
                    current.source() instanceof LevelSource.FromFile source
                            ? Views.tooltip(source.file().toString())
                            : null);
            List<Landmark> stations = current.level().stations();
            Views.offer(
                    station, stations, Landmark::name, chosen -> models.pilot().goTo(chosen.spawn()));
            Views.show(station, !stations.isEmpty());
        });
    }

    private void bindTool(ToggleButton button, LevelTools.Tool tool) {
        models.tools().toolProperty().subscribe(chosen -> button.setSelected(chosen == tool));
        button.setOnAction(event -> models.tools().toggle(tool));
    }

    private void addLayout(Layout layout) {
        String name = ChoiceSetting.spell(layout);
        ToggleButton button = new ToggleButton(StringUtils.capitalize(name));
        button.setId(name);
        Views.addSegment(layouts, button, () -> models.display().layout().set(layout));
        models.display().layout().subscribe(current -> button.setSelected(current == layout));
    }

    @FXML
    void startTrial() {
        models.trial().start();
    }
}
