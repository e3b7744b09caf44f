package dev.footwork.workbench.model.presets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.motor.settings.Settings;
import dev.footwork.testing.Tuning;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingWordsTest {
    @ParameterizedTest
    @CsvSource({"8.95268, 8.953", "0.00012345678, 0.0001235", "20, 20", "12345.6, 12346", "0, 0"})
    void aNumberKeepsFourDigitsOrAllBeforeItsPoint(double value, String shown) {
        assertThat(SettingWords.number(value)).isEqualTo(shown);
    }

    @Test
    void aLongListOfChangesLeavesOutTheOldValues() {
        Settings now = Tuning.of("gravity.acceleration=30 jump.height=2 legs.damping=8.95268 walk.acceleration=7");
        assertThat(SettingWords.changes(Settings.DEFAULTS, now))
                .isEqualTo("gravity acceleration 30, jump height 2, damping 8.953, walk acceleration 7");
    }
}
