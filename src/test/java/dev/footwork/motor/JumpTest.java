package dev.footwork.motor;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.geometry.Angles;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JumpTest {
    private static final double EXACT = 1e-6;

    /** A 1.2 m impulse under 20 m/s^2. */
    private static final double AIR_TIME = 2 * Math.sqrt(2 * 1.2 / 20);

    @ParameterizedTest
    @ValueSource(ints = {10, 30, 50, 60, 120, 144, 240, 1000})
    void bothJumpsReachTheirHeightAtAnyRate(int rate) {
        for (String preset : List.of("impulse", "crouch")) {
            assertThat(new Puppet(Tuning.preset(preset, "timing.tickRate=" + rate))
                            .press()
                            .play(2)
                            .highest())
                    .isCloseTo(1.2, within(EXACT));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 240})
    void aBufferedPressFiresAtTheMomentOfTouchDown(int rate) {
        Puppet puppet = new Puppet(Tuning.of("timing.tickRate=" + rate))
                .press()
                .play(0.6)
                .press()
                .play(2);
        assertThat(puppet.times(TickEvent.LIFT_OFF)).hasSize(2);
        assertThat(puppet.times(TickEvent.LIFT_OFF).get(1)).isCloseTo(AIR_TIME, within(EXACT));
    }

    @ParameterizedTest
    @CsvSource({
        "'', 0.5, true, 1",
        "'', 0.55, false, 2",
        "jump.bufferTime=0, 0.65, true, 1",
        "jump.bufferNeedsHold=true, 0.6, false, 1",
        "jump.bufferNeedsHold=true, 0.6, true, 2"
    })
    void anEarlyPressCountsOnlyWithinTheBuffer(String change, double pressedAt, boolean held, int jumps) {
        Puppet puppet = new Puppet(Tuning.of(change)).press().play(pressedAt).press();
        puppet.input.buttons.setHeld(Button.JUMP, held);
        assertThat(puppet.play(3).times(TickEvent.LIFT_OFF)).hasSize(jumps);
    }

    @Test
    void aPressReleasedWithinItsTickStillJumps() {
        assertThat(new Puppet(Tuning.of("jump.bufferTime=0 jump.bufferNeedsHold=true"))
                        .press()
                        .release()
                        .play(1)
                        .highest())
                .isCloseTo(1.2, within(EXACT));
    }

    @ParameterizedTest
    @CsvSource({
        "impulse, 0.1, 0.08, 1",
        "impulse, 0.1, 0.12, 0",
        "impulse, 0, 0, 0",
        "crouch, 0.1, 0.08, 1",
        "crouch, 0.1, 0.12, 0"
    })
    void aLatePressCountsOnlyWithinCoyoteTime(String preset, double coyote, double late, int jumps) {
        Puppet puppet = onCliff(Tuning.preset(preset, "jump.coyoteTime=" + coyote))
                .untilAirborne()
                .play(late);
        assertThat(puppet.press().play(0.3).times(TickEvent.LIFT_OFF)).hasSize(jumps);
    }

    @Test
    void coyoteTimeGivesNoSecondJump() {
        assertThat(new Puppet(Tuning.of("jump.bufferTime=0"))
                        .press()
                        .play(0.05)
                        .press()
                        .play(2)
                        .times(TickEvent.LIFT_OFF))
                .hasSize(1);
    }

    @Test
    void aCooldownHoldsABufferedPressBack() {
        Puppet puppet = new Puppet(Tuning.of("jump.cooldown=0.1"))
                .press()
                .play(0.7)
                .press()
                .play(1);
        assertThat(puppet.times(TickEvent.LIFT_OFF).get(1)).isCloseTo(AIR_TIME + 0.1, within(EXACT));
    }

    @ParameterizedTest
    @ValueSource(strings = {"impulse", "crouch"})
    void airJumpsAreImpulsesAndComeBackOnLanding(String preset) {
        Puppet puppet = new Puppet(Tuning.preset(preset, "jump.airJumps=1 jump.bufferTime=0 jump.height=2"));
        for (int round = 1; round <= 2; round++) {
            double from = puppet.press().play(0.45).height();
            puppet.press().play(0.1).press().play(3);
            assertThat(puppet.highest()).isCloseTo(from + 2, within(EXACT));
            assertThat(puppet.times(TickEvent.LIFT_OFF)).hasSize(2 * round);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "jump.hold=sustain, 9, 1.95",
        "jump.hold=lighten, 9, 2",
        "jump.hold=cut, 9, 1.2",
        // Launched at sqrt(48) = 6.9282 m/s. Sustained for 0.1 s, it gains 0.69282 m.
        "jump.hold=sustain, 0.1, 1.892820",
        // 0.1 s at 12 m/s^2 is 0.63282 m and leaves 5.7282 m/s, which is worth 0.820308 m.
        "jump.hold=lighten, 0.1, 1.453128",
        // 0.1 s is 0.59282 m, and half the speed is a quarter of the remaining 0.60718 m.
        "jump.hold=cut, 0.1, 0.744615",
        "jump.hold=cut, 0, 0.3",
        // The last 2 m/s take 0.2 m instead of 0.1 m.
        "gravity.apexScale=0.5, 9, 1.3",
        // With drag k the apex is v / k - g ln(1 + k v / g) / k^2.
        "gravity.airDrag=2, 9, 0.832122"
    })
    void theButtonAndTheAirShapeTheApexTheSameAtAnyRate(String change, double heldFor, double apex) {
        for (int rate : new int[] {30, 60, 240}) {
            Puppet puppet = new Puppet(Tuning.of(change, "timing.tickRate=" + rate))
                    .press()
                    .play(heldFor)
                    .release()
                    .play(1);
            assertThat(puppet.highest()).isCloseTo(apex, within(1e-4));
        }
    }

    @Test
    void aCeilingEndsASustainedJump() {
        Puppet puppet = new Puppet(
                        Tuning.of("jump.hold=sustain jump.extraHeight=3"),
                        Scenery.floor().roof(2.34))
                .press()
                .play(1);
        assertThat(puppet.times(TickEvent.TOUCH_DOWN).get(0))
                .isCloseTo(0.5 / Math.sqrt(48) + Math.sqrt(0.05), within(EXACT));
    }

    @ParameterizedTest
    @CsvSource({"gravity.fallScale=4, 0.173205", "gravity.maxFallSpeed=2, 0.65", "gravity.apexScale=0.5, 0.446410"})
    void gravitysShapeSetsTheFallTime(String change, double seconds) {
        Puppet puppet =
                new Puppet(Tuning.of(change, "timing.tickRate=30")).press().play(2);
        assertThat(puppet.times(TickEvent.TOUCH_DOWN).get(0)
                        - puppet.times(TickEvent.APEX).get(0))
                .isCloseTo(seconds, within(EXACT));
    }

    @Test
    void aSlideAllowsAJumpOnlyIfAsked() {
        assertThat(Puppet.onSlope(Settings.DEFAULTS, 60)
                        .play(0.2)
                        .press()
                        .play(0.3)
                        .times(TickEvent.LIFT_OFF))
                .isEmpty();

        Puppet puppet = Puppet.onSlope(Tuning.of("jump.fromSlide=true walk.airAcceleration=0"), 60)
                .press()
                .tick();
        assertThat(puppet.state.speed()).isCloseTo(Math.sqrt(48) * Angles.sin(30), within(EXACT));
    }

    /** Running toward a deep drop. */
    static Puppet onCliff(Settings settings) {
        return new Puppet(
                        Tuning.change(settings, "timing.tickRate=240"),
                        Scenery.floor().ledge(0, 9).build(),
                        v(0, 9, -3))
                .go(180);
    }
}
