package dev.footwork.workbench;

import dev.footwork.workbench.model.view.SettingsPanelModel;
import dev.footwork.workbench.settings.SettingsPanel;
import dev.footwork.workbench.style.Skin;

/** Builds the settings panel, and hands it the models that it uses. */
final class SettingsWiring {
    private SettingsWiring() {}

    static SettingsPanel panel(Models models, Skin skin) {
        return new SettingsPanel(
                new SettingsPanelModel(models.presets(), models.measurements(), models.preferences()),
                models.notices());
    }
}
