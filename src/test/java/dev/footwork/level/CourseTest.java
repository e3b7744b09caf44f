package dev.footwork.level;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.Library;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Run;
import dev.footwork.replay.Trace;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Tuning;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each station does what its signs say, for the default character. */
class CourseTest {
    private static final Level COURSE = BuiltInLevel.COURSE.level();

    @ParameterizedTest
    @CsvSource({
        "0.1 m, 0.1",
        "0.2 m, 0.2",
        "0.3 m, 0.3",
        "0.5 m, 0",
        "0.15 × 0.4 m, 1.8",
        "0.2 × 0.3 m, 1.8",
        "15°, 2",
        "40°, 2",
        "44°, 2",
        "46°, 0",
        "60°, 0"
    })
    void walkingTowardASignEndsAtTheHeightThatItPromises(String text, double height) {
        Vector3dc sign = sign(text);
        Puppet puppet =
                new Puppet(Settings.DEFAULTS, COURSE, v(-6, 0, sign.z())).go(90).alwaysGrounded();
        puppet.until(it -> it.feet().x() < sign.x() + 0.2 || it.time() > 4);
        assertThat(puppet.feet().y()).isCloseTo(height, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"0.6 m, 0.6", "1.1 m, 1.1", "1.6 m, 0", "2.5 m, 0"})
    void aJumpMountsTheLowLedgesOnly(String text, double height) {
        Puppet puppet = new Puppet(Settings.DEFAULTS, COURSE, v(sign(text).x(), 0, -14))
                .go(0)
                .play(0.35)
                .press()
                .play(0.6)
                .stop()
                .play(1);
        assertThat(puppet.feet().y()).isCloseTo(height, within(0.001));
    }

    @ParameterizedTest
    @CsvSource({"3, false, 1", "5, false, 0", "5, true, 1"})
    void theWiderGapsNeedASprint(int width, boolean sprint, double height) {
        double edge = sign(width + " m gap").x() - width / 2.0;
        Puppet puppet = new Puppet(Settings.DEFAULTS, COURSE, v(edge - 3, 1, -31)).go(-90);
        puppet.input.sprint = sprint;
        assertThat(puppet.until(it -> it.feet().x() > edge - 0.1)
                        .press()
                        .tick()
                        .untilGrounded()
                        .stop()
                        .play(0.5)
                        .feet()
                        .y())
                .isCloseTo(height, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"2, false", "2, true", "3, true"})
    void noGapIsCrossedWithoutAJump(int width, boolean sprint) {
        Puppet puppet =
                new Puppet(Settings.DEFAULTS, COURSE, v(sign(width + " m gap").x() - width / 2.0 - 3, 1, -31)).go(-90);
        puppet.input.sprint = sprint;
        assertThat(puppet.untilAirborne().untilGrounded().feet().y()).isCloseTo(0, within(0.001));
    }

    @Test
    void theLowCeilingCutsAJumpShort() {
        assertThat(new Puppet(Settings.DEFAULTS, COURSE, v(12, 0, -10))
                        .press()
                        .play(1)
                        .highest())
                .isCloseTo(2.2 - 1.84, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(strings = {"impulse", "crouch"})
    void theDemoEndsOnTheBlock(String preset) {
        Trace trace = Run.play(Tuning.preset(preset), COURSE, Library.builtInTake("jump-demo"));
        assertThat(trace.get(Channel.Y, trace.rows() - 1)).isCloseTo(0.8, within(1e-6));
    }

    private static Vector3dc sign(String text) {
        return COURSE.signs().stream()
                .filter(sign -> sign.text().equals(text))
                .findFirst()
                .orElseThrow()
                .position();
    }
}
