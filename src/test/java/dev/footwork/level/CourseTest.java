package dev.footwork.level;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.Library;
import dev.footwork.geometry.Angles;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.Motor;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Run;
import dev.footwork.replay.Trace;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Tuning;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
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
        puppet.input.buttons.setHeld(Button.SPRINT, sprint);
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
        puppet.input.buttons.setHeld(Button.SPRINT, sprint);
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
        Trace trace = Run.play(
                Tuning.preset(preset), COURSE, Library.namedTake("jump-demo").take());
        assertThat(trace.get(Channel.Y, trace.rows() - 1)).isCloseTo(0.8, within(1e-6));
    }

    @ParameterizedTest
    @FieldSource("dev.footwork.files.Library#PRESETS")
    void everyStationStartsOnFreeGround(String preset) {
        assertThat(COURSE.stations()).hasSize(20).allSatisfy(station -> {
            MotorState state = new Motor(Tuning.preset(preset), COURSE).spawn(station.spawn());
            assertThat(state.body.isGrounded()).as(station.name()).isTrue();
            assertThat(state.body.feet.distance(station.spawn().position()))
                    .as(station.name())
                    .isLessThan(1e-9);
        });
    }

    @Test
    void theLiftLeadsOnToItsTower() {
        Puppet puppet = visitor("Lift")
                .stop()
                .play(2)
                .go(0)
                .play(0.85)
                .stop()
                .until(it -> it.feet().y() > 3.999)
                .go(0)
                .play(0.7)
                .stop()
                .play(4);
        assertThat(puppet.feet().y()).isCloseTo(4, within(1e-3));
    }

    @Test
    void theShuttleAndTheTurntableGoAtTheirLabelledSpeeds() {
        assertThat(visitor("Shuttle").play(1.3).stop().play(2.5).madeSpeed()).isCloseTo(4, within(1e-6));
        Puppet rider = visitor("Turntable").play(1).stop().play(1);
        double facing = rider.state.facing;
        assertThat(Angles.wrap(rider.play(1).state.facing - facing)).isCloseTo(45, within(1e-3));
    }

    @ParameterizedTest
    @CsvSource({"1.05, 0", "1.7, 1"})
    void thePushingWallCrushesOnlyAtItsFarEnd(double walkSeconds, int crushes) {
        Puppet puppet = visitor("Pushing wall")
                .stop()
                .play(5.5)
                .go(0)
                .play(walkSeconds)
                .stop()
                .play(5);
        assertThat(puppet.times(TickEvent.CRUSHED)).hasSize(crushes);
    }

    @Test
    void theLadderLeadsUpAndTheBeachLeadsInToSwim() {
        assertThat(visitor("Ladder")
                        .until(it -> it.feet().z() > 18)
                        .stop()
                        .play(1)
                        .feet()
                        .y())
                .isCloseTo(4, within(1e-3));
        assertThat(visitor("Pool").play(12).feet().y()).isCloseTo(-0.2 - 1.8 / 1.3, within(1e-3));
    }

    /** Walking straight ahead from a station of the south row. */
    private static Puppet visitor(String name) {
        Landmark station = COURSE.stations().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        return new Puppet(Settings.DEFAULTS, COURSE, station.spawn()).go(0);
    }

    private static Vector3dc sign(String text) {
        return COURSE.signs().stream()
                .filter(sign -> sign.text().equals(text))
                .findFirst()
                .orElseThrow()
                .position();
    }
}
