package dev.footwork.workbench.settings;

import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.model.presets.MoveSettings;
import dev.footwork.workbench.model.view.SettingsPanelModel;
import dev.footwork.workbench.style.Views;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** One line of the panel: a label, an editor and a reset button, with a mark in the margin for any warning. */
abstract class Row {
    private static final PseudoClass WARNED = PseudoClass.getPseudoClass("warned");
    private static final PseudoClass BEYOND_TARGET = PseudoClass.getPseudoClass("beyond-target");

    /** Where a warning's mark goes, in pixels. It takes no room, so no row moves when it appears. */
    private static final Rectangle2D MARGIN = new Rectangle2D(-12, 0, 12, 25);

    final HBox node;

    /** The setting that decides when this row shows and which sides it edits. */
    final Setting<?> setting;

    final SettingsPanelModel model;

    private final SettingsPanelModel.Subject subject;
    private final Label sideTag = Views.label("", "side-tag");
    private final Button reset = new Button(null, new Region());
    private final Label warnings = Views.label("", "warning-text");

    Row(SettingsPanelModel.Subject subject, String help, SettingsPanelModel model) {
        String label = subject.label();
        setting = subject.setting();
        this.subject = subject;
        this.model = model;
        Label name = Views.label(label, "row-label");
        Views.explain(name, help);
        sideTag.setMinWidth(Region.USE_PREF_SIZE);
        warnings.setGraphic(new Region());
        warnings.setManaged(false);
        warnings.resizeRelocate(MARGIN.getMinX(), MARGIN.getMinY(), MARGIN.getWidth(), MARGIN.getHeight());
        HBox title = new HBox(name, sideTag);
        title.getStyleClass().add("row-title");
        reset.getStyleClass().addAll("icon-button", "reset");
        Views.explain(reset, "Back to the default");
        reset.setAccessibleText("Reset " + label);
        reset.setOnAction(event -> model.edit(setting, this::reset));
        node = new HBox(title, reset, warnings);
        node.getStyleClass().addAll("setting-row", "row-line");
        node.hoverProperty().subscribe(this::followPointer);
        node.pressedProperty().subscribe(this::followPointer);
        node.setId(setting.key().replace('.', '-'));
    }

    /** Shows the values of the edited sides, of which there is at least one. */
    abstract void showValues(List<Side> edited, Sides<Settings> settings);

    abstract Settings reset(Settings settings);

    abstract boolean isAtDefault(Settings settings);

    List<String> warnings() {
        return model.warnings(setting);
    }

    final void setEditors(Node... editors) {
        node.getChildren().addAll(1, List.of(editors));
        HBox.setHgrow(editors[0], Priority.ALWAYS);
    }

    /** A row that edits no side is on show only because a search found it, so it is greyed. */
    final void refresh() {
        List<Side> reached = model.editedSides(subject);
        node.setDisable(reached.isEmpty());
        List<Side> edited = reached.isEmpty() ? model.scopeProperty().get().sides() : reached;
        Sides<Settings> settings = model.presets().settings();
        Views.tint(node, edited.size() == 1 ? edited.get(0) : null);
        sideTag.setText(edited.get(0).name());
        Views.show(sideTag, edited.size() < model.scopeProperty().get().sides().size());
        reset.setVisible(!reached.stream().map(settings::get).allMatch(this::isAtDefault));
        warnings.setText(String.join("\n", warnings()));
        warnings.setVisible(!warnings.getText().isEmpty());
        node.pseudoClassStateChanged(WARNED, warnings.isVisible());
        node.pseudoClassStateChanged(BEYOND_TARGET, model.isBeyondTarget(setting));
        showValues(edited, settings);
    }

    /** A drag may stray off its row. */
    private void followPointer() {
        model.point(subject, node.isHover() || node.isPressed());
    }

    static String help(Setting<?> setting) {
        return setting.about().feel() + "\n\n" + setting.key() + ", by default "
                + MoveSettings.defaultsFor(setting).text(setting);
    }
}
