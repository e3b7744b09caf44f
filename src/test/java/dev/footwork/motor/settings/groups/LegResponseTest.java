package dev.footwork.motor.settings.groups;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motor.settings.Settings;
import org.junit.jupiter.api.Test;

class LegResponseTest {
    @Test
    void frequencyAndRatioFollowFromStiffnessAndDamping() {
        assertThat(LegResponse.FREQUENCY.read(Settings.DEFAULTS)).isCloseTo(2.2508, within(1e-4));
        assertThat(LegResponse.DAMPING_RATIO.read(Settings.DEFAULTS)).isCloseTo(0.7778, within(1e-4));
    }

    @Test
    void turningOneKeepsTheOther() {
        Settings critical = LegResponse.FREQUENCY.turn(LegResponse.DAMPING_RATIO.turn(Settings.DEFAULTS, 1), 5);
        assertThat(critical.get(LegSettings.STIFFNESS)).isCloseTo(100 * Math.PI * Math.PI, within(1e-3));
        assertThat(critical.get(LegSettings.DAMPING)).isCloseTo(20 * Math.PI, within(1e-3));
    }

    @Test
    void aValueThatNoLegalSpringHasIsRefused() {
        assertThatThrownBy(() -> LegResponse.FREQUENCY.check(Settings.DEFAULTS, "50"))
                .hasMessage("Frequency is 50, but it must be from 0.16 to 35.58.");
    }
}
