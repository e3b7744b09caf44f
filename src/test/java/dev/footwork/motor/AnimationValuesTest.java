package dev.footwork.motor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.AnimationValues;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Tuning;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimationValuesTest {
    @Test
    void theSpeedBlendEasesToTheTopSpeedAndBackToNothing() {
        Puppet puppet = new Puppet(Settings.DEFAULTS).stick(0, 0.5).play(0.1);
        assertThat(puppet.state.animation.speedBlend).isCloseTo(5 * (1 - Math.exp(-1)), within(1e-9));
        assertThat(puppet.state.animation.stickLength).isEqualTo(0.5);
        assertThat(puppet.stop().play(0.6).state.animation.speedBlend).isZero();
    }

    @ParameterizedTest
    @CsvSource({"timeout, 0.15", "velocity, 0.173205"})
    void freeFallStartsByTimeOrBySpeed(String rule, double seconds) {
        Puppet puppet = new Puppet(Tuning.of("timing.tickRate=1000 animation.freeFall=" + rule))
                .press()
                .tick();
        AnimationValues values = puppet.state.animation;
        assertThat(List.of(values.grounded, values.jump, values.freeFall)).containsExactly(false, true, false);
        assertThat(puppet.until(it -> values.freeFall).time()).isCloseTo(seconds, within(0.0011));
        puppet.untilGrounded();
        assertThat(List.of(values.grounded, values.jump, values.freeFall)).containsExactly(true, false, false);
    }
}
