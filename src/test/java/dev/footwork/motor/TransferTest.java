package dev.footwork.motor;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.level.Motion;
import dev.footwork.level.Shapes;
import dev.footwork.level.Track;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.mover.Support;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A jump of 1.6 m lasts 0.8 s. */
class TransferTest {
    static Stream<Integer> rates() {
        return Stream.of(10, 30, 60, 240);
    }

    /** With `initial`, air control takes 4 m/s off at 15 m/s^2, over 16 / 30 m. */
    @ParameterizedTest
    @CsvSource({"none, 0", "initial, 0.533333", "permanent, 3.2", "locked, 3.2"})
    void aStandingJumpOnAShuttleGoesAsFarAsItsModeKeeps(String mode, double distance) {
        rates().forEach(rate -> {
            Puppet puppet = new Puppet(tuned(rate, "platform.transfer=" + mode), deck(v(4, 0, 0)))
                    .press()
                    .play(0.7);
            double onward = distance == 3.2 ? 0.4 : 0;
            assertThat(puppet.feet().x() + onward).as("%d Hz", rate).isCloseTo(distance, within(1e-5));
        });
    }

    @ParameterizedTest
    @CsvSource({"permanent, 2", "locked, 2.8", "none, 0"})
    void onlyLockedFollowsAPlatformThatChangesItsMind(String mode, double x) {
        Track track = new Track(
                List.of(
                        new Track.Waypoint(0, v(0, 0, 0)),
                        new Track.Waypoint(0.3, v(1.2, 0, 0)),
                        new Track.Waypoint(1.3, v(9.2, 0, 0))),
                Track.Repeat.ONCE);
        Scenery scenery = Scenery.empty().moving(Shapes.box(v(-9, -1, -9), v(9, 0, 9)), Motion.along(track));
        assertThat(new Puppet(tuned(60, "platform.transfer=" + mode), scenery)
                        .press()
                        .play(0.5)
                        .feet()
                        .x())
                .isCloseTo(x, within(1e-6));
    }

    @ParameterizedTest
    @MethodSource("rates")
    void hoppingOnAShuttleKeepsTheSameSpot(int rate) {
        for (String mode : List.of("permanent", "locked")) {
            for (String preset : List.of("impulse", "crouch", "impulse-soft")) {
                Settings settings = Tuning.preset(preset, "timing.tickRate=" + rate, "platform.transfer=" + mode);
                Puppet puppet = new Puppet(settings, deck(v(4, 0, -3)));
                for (int hop = 0; hop < 10; hop++) {
                    puppet.press().play(0.5).untilGrounded();
                }
                assertThat(puppet.feet().distance(v(4, 0, -3).mul(puppet.time())))
                        .as(mode + " " + preset)
                        .isLessThan(1e-6);
            }
        }
    }

    @ParameterizedTest
    @FieldSource("dev.footwork.files.Library#PRESETS")
    void runningHopsGainNoSpeedInAnyMode(String preset) {
        for (String mode : List.of("none", "initial", "permanent", "locked")) {
            Settings settings = Tuning.preset(preset, "platform.transfer=" + mode);
            double fastest = fastestOnGround(new Puppet(settings).go(-90));
            // Against the platform, air control can turn its speed into the character's own. That happens only once.
            assertThat(fastestOnGround(new Puppet(settings, deck(v(2, 0, 0))).go(-90)))
                    .as(mode)
                    .isLessThan(fastest + 0.05);
            assertThat(fastestOnGround(new Puppet(settings, deck(v(-2, 0, 0))).go(-90)))
                    .as(mode)
                    .isLessThan(fastest + (mode.equals("initial") ? 2.05 : 0.05));
        }
    }

    @ParameterizedTest
    @MethodSource("rates")
    void aJumpOnALiftIsTheSameJumpAsSeenFromTheLift(int rate) {
        for (String preset : List.of("impulse", "crouch")) {
            for (double speed : new double[] {-10, -3, 2, 10}) {
                Settings settings = Tuning.preset(preset, "timing.tickRate=" + rate);
                Puppet still = new Puppet(settings).press();
                Puppet riding = new Puppet(settings, deck(v(0, speed, 0))).press();
                while (still.tick().times(TickEvent.TOUCH_DOWN).isEmpty()) {
                    // The feet reach for the ground from the apex of the true path, so only the body is compared.
                    assertThat(riding.tick().height() - speed * riding.time())
                            .as("%s, %s m/s, at %s s", preset, speed, riding.time())
                            .isCloseTo(still.height(), within(1e-6));
                }
                assertThat(riding.tick().play(0.1).times(TickEvent.TOUCH_DOWN)).hasSize(1);
                assertThat(riding.play(2).height() - speed * riding.time()).isCloseTo(0, within(1e-3));
            }
        }
    }

    @Test
    void withNoTransferAJumpFromALiftIsNoHigherThanAnyOther() {
        Puppet puppet = new Puppet(tuned(60, "platform.transfer=none"), deck(v(0, 2, 0)))
                .press()
                .play(0.4);
        assertThat(puppet.feet().y()).isCloseTo(1.6, within(1e-6));
    }

    @Test
    void aJumpInCoyoteTimeKeepsTheLiftsSpeed() {
        Scenery lift = Scenery.empty().gliding(v(-1, -0.1, -1), v(1, 0, 1), v(0, 3, 0));
        Puppet puppet = new Puppet(tuned(60, ""), lift)
                .go(0)
                .untilAirborne()
                .tick()
                .press()
                .tick();
        assertThat(puppet.state.verticalVelocity()).isCloseTo(3 + 8 - 20.0 / 60, within(1e-9));
    }

    @Test
    void aLockedJumpGoesRoundWithATurntable() {
        Motion spin = new Motion(Track.STILL, v(0, 90, 0), v(0, 0, 0));
        Scenery scenery = Scenery.empty().moving(Shapes.box(v(-9, -1, -9), v(9, 0, 9)), spin);
        Puppet puppet = new Puppet(tuned(60, "platform.transfer=locked"), scenery.build(), v(3, 0, 0))
                .press()
                .play(1);
        assertThat(puppet.feet().distance(0, 0, -3)).isLessThan(1e-6);
        assertThat(puppet.state.facing).isCloseTo(90, within(1e-6));
    }

    @ParameterizedTest
    @FieldSource("dev.footwork.files.Library#PRESETS")
    void everyPresetLandsWhereItJumpedFromOnAShuttle(String preset) {
        Settings settings = Tuning.preset(preset, "platform.transfer=permanent");
        Puppet puppet = new Puppet(settings, deck(v(3, 0, 0)))
                .press()
                .untilAirborne()
                .untilGrounded()
                .play(1);
        assertThat(puppet.feet().x()).isCloseTo(3 * puppet.time(), within(1e-3));
    }

    /** Along +X, relative to the ground. */
    private static double fastestOnGround(Puppet puppet) {
        double fastest = 0;
        while (puppet.time() < 12) {
            if (puppet.support() == Support.GROUND) {
                fastest = Math.max(fastest, puppet.state.body.velocity.x);
            }
            if (puppet.time() > 2 && puppet.support() == Support.GROUND) {
                puppet.press();
            }
            puppet.tick();
        }
        return fastest;
    }

    private static Settings tuned(int rate, String change) {
        return Tuning.of("jump.height=1.6", "timing.tickRate=" + rate, change);
    }

    private static Scenery deck(Vector3dc velocity) {
        return Scenery.empty().gliding(v(-200, -0.1, -200), v(200, 0, 200), velocity);
    }
}
