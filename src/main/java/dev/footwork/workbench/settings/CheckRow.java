package dev.footwork.workbench.settings;

import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.model.view.SettingsPanelModel;
import java.util.List;
import javafx.scene.control.CheckBox;

/** A check box. Where A and B differ, it says which has it on. */
abstract class CheckRow extends Row {
    final CheckBox box = new CheckBox();

    CheckRow(SettingsPanelModel.Subject subject, String help, SettingsPanelModel model) {
        super(subject, help, model);
        box.setMaxWidth(Double.MAX_VALUE);
        box.setAccessibleText(subject.label());
        box.setOnAction(event -> turn(box.isSelected()));
    }

    abstract boolean isOn(Settings settings);

    abstract void turn(boolean on);

    @Override
    final void showValues(List<Side> edited, Sides<Settings> settings) {
        List<Side> on = edited.stream().filter(side -> isOn(settings.get(side))).toList();
        box.setSelected(on.size() == edited.size());
        box.setIndeterminate(!on.isEmpty() && !box.isSelected());
        box.setText(box.isIndeterminate() ? "On for " + on.get(0) + " only" : box.isSelected() ? "On" : "Off");
    }
}
