package dev.footwork.workbench;

import dev.footwork.workbench.model.effect.Effects;
import dev.footwork.workbench.model.spring.LegsPreview;
import dev.footwork.workbench.model.view.SettingsPanelModel;
import dev.footwork.workbench.settings.SettingsPanel;
import dev.footwork.workbench.style.Skin;

/** Builds the settings panel, and hands it the models that it uses. */
final class SettingsWiring {
    private SettingsWiring() {}

    static SettingsPanel panel(Models models, Skin skin) {
        SettingsPanelModel panel =
                new SettingsPanelModel(models.presets(), models.measurements(), models.preferences());
        return new SettingsPanel(
                panel,
                new LegsPreview(panel, models.threads()),
                new Effects(panel, models.player(), models.levels(), models.display(), models.threads()),
                models.notices());
    }
}
