package dev.footwork.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.Phase;
import dev.footwork.testing.Tuning;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LegForcesTest {
    private static final double GRAVITY = 20;
    private static final double TICK_SECONDS = 0.001;

    @ParameterizedTest
    @ValueSource(strings = {"crouch", "impulse-soft"})
    void theForcesAndGravityAddUpToTheBodysAcceleration(String preset) {
        Trace trace = jump(Tuning.preset(preset, "timing.tickRate=1000", "jump.pushOffDamping=2"));
        int checked = 0;
        for (int row = 2; row < trace.rows() - 1; row++) {
            if (trace.phase(row - 1) == trace.phase(row + 1)) {
                double change =
                        trace.get(Channel.VERTICAL_VELOCITY, row + 1) - trace.get(Channel.VERTICAL_VELOCITY, row - 1);
                double crouchPush = trace.phase(row) == Phase.CROUCH ? 92 : 0;
                assertThat(trace.get(Channel.SPRING_FORCE, row) + trace.get(Channel.DAMPER_FORCE, row))
                        .isCloseTo(change / (2 * TICK_SECONDS) + GRAVITY + crouchPush, within(0.05));
                checked++;
            }
        }
        assertThat(checked).isGreaterThan(1900);
    }

    @Test
    void rigidLegsHaveNeither() {
        Trace trace = jump(Settings.DEFAULTS);
        assertThat(IntStream.range(0, trace.rows()))
                .allMatch(
                        row -> trace.get(Channel.SPRING_FORCE, row) == 0 && trace.get(Channel.DAMPER_FORCE, row) == 0);
    }

    private static Trace jump(Settings settings) {
        return Run.play(
                settings, BuiltInLevel.FLAT.level(), Take.of(2, TakeKey.at(0).jumping(true)));
    }
}
