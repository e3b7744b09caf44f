package dev.footwork.workbench.model.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.workbench.ModelsFixture;
import org.junit.jupiter.api.Test;

class PanelWarningsTest extends ModelsFixture {
    @Test
    void aWarningOnAHiddenSettingIsSpelledOutAndAddsNoRow() {
        SettingsPanelModel panel = new SettingsPanelModel(presets, models.measurements(), models.preferences());
        // Standing alone would press these legs in by 20 / 20 = 1 m, and they have 0.8 m of travel.
        panel.set(LegSettings.STIFFNESS, 20.0);
        finishWork();
        assertThat(panel.allWarnings()).anyMatch(text -> text.startsWith("Travel, B: The legs bottom out."));
        assertThat(panel.isTuckedAway(LegSettings.TRAVEL)).isTrue();
    }
}
