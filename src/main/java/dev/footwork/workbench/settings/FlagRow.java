package dev.footwork.workbench.settings;

import dev.footwork.motor.settings.FlagSetting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.workbench.model.view.SettingsPanelModel;
import java.util.Optional;

/** A setting that is on or off. */
final class FlagRow extends CheckRow {
    private final FlagSetting flag;

    FlagRow(FlagSetting flag, SettingsPanelModel model) {
        super(new SettingsPanelModel.Subject(flag, Optional.empty()), help(flag), model);
        this.flag = flag;
        setEditors(box);
    }

    @Override
    boolean isOn(Settings settings) {
        return settings.get(flag);
    }

    @Override
    void turn(boolean on) {
        model.set(flag, on);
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
