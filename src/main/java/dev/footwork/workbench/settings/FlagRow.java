package dev.footwork.workbench.settings;

import dev.footwork.motor.settings.FlagSetting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.model.view.SettingsPanelModel;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.CheckBox;

/** A check box. Where A and B differ, it says which has the setting on. */
final class FlagRow extends Row {
    private final FlagSetting flag;
    private final CheckBox box = new CheckBox();

    FlagRow(FlagSetting flag, SettingsPanelModel model) {
        super(new SettingsPanelModel.Subject(flag, Optional.empty()), help(flag), model);
        this.flag = flag;
        box.setMaxWidth(Double.MAX_VALUE);
        box.setAccessibleText(flag.about().label());
        box.setOnAction(event -> model.set(flag, box.isSelected()));
        setEditors(box);
    }

    @Override
    void showValues(List<Side> edited, Sides<Settings> settings) {
        List<Side> on =
                edited.stream().filter(side -> settings.get(side).get(flag)).toList();
        box.setSelected(on.size() == edited.size());
        box.setIndeterminate(!on.isEmpty() && !box.isSelected());
        box.setText(box.isIndeterminate() ? "On for " + on.get(0) + " only" : box.isSelected() ? "On" : "Off");
    }

    @Override
    Settings reset(Settings settings) {
        return settings.with(flag, flag.defaultValue());
    }

    @Override
    boolean isAtDefault(Settings settings) {
        return settings.get(flag).equals(flag.defaultValue());
    }
}
