package dev.footwork.motor;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.footwork.camera.Aim;
import dev.footwork.camera.CameraKind;
import dev.footwork.camera.CameraRig;
import dev.footwork.files.Library;
import dev.footwork.geometry.Angles;
import dev.footwork.level.Features;
import dev.footwork.level.Level;
import dev.footwork.level.MobiusStrip;
import dev.footwork.level.Solid;
import dev.footwork.level.Spawn;
import dev.footwork.level.SphereGravity;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorState;
import dev.footwork.mover.Support;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Run;
import dev.footwork.replay.Trace;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Takes;
import dev.footwork.testing.Tuning;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LocalGravityTest {
    private static final MobiusStrip STRIP = new MobiusStrip(20, 10);
    private static final Level MOBIUS = BuiltInLevel.MOBIUS.level();
    private static final Level PLANET = BuiltInLevel.PLANET.level();

    static List<String> presets() {
        return Library.PRESETS;
    }

    @Test
    void theStripsGravityFindsTheNearestPointThatASearchOfItDoes() {
        Random random = new Random(1);
        for (int i = 0; i < 60; i++) {
            Vector3d offset = v(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                    .normalize(random.nextDouble(0.3, 8));
            Vector3d position = STRIP.point(random.nextDouble(360), random.nextDouble(-5, 5), new Vector3d())
                    .add(offset);
            double searched = IntStream.range(0, 1440 * 101)
                    .mapToDouble(cell -> STRIP.point(cell / 101 / 4.0, cell % 101 / 10.0 - 5, offset)
                            .distance(position))
                    .min()
                    .orElseThrow();
            assertThat(STRIP.altitude(position))
                    .isBetween(Math.sqrt(Math.max(0, searched * searched - 0.01)), searched);
            assertThat(STRIP.altitude(position.fma(-STRIP.altitude(position), STRIP.up(position, offset))))
                    .isCloseTo(0, within(1e-6));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 240})
    void oneLapOfTheStripEndsUnderTheSpawnAndTwoEndOnIt(int rate) {
        Puppet puppet = new Puppet(Tuning.preset("crouch", "timing.tickRate=" + rate), MOBIUS)
                .alwaysGrounded()
                .always(LocalGravityTest::followCentreLine);
        puppet.always(it -> assertThat(it.height()).isCloseTo(0, within(0.003))).go(0);
        for (int side : new int[] {-1, 1}) {
            puppet.until(it -> it.feet().x() < 0)
                    .until(it -> it.feet().x() > 0 && it.feet().z() < 0);
            assertThat(puppet.feet().distance(20, 0, 0)).isLessThan(0.2);
            assertThat(puppet.state.body.up.distance(0, side, 0)).isLessThan(0.01);
        }
        assertThat(puppet.time()).isCloseTo(2 * 2 * Math.PI * 20 / 5, withinPercentage(1));
    }

    @ParameterizedTest
    @MethodSource("presets")
    void walkingOverTheStripsEdgeLeadsRoundToTheOtherFace(String preset) {
        for (boolean sprint : new boolean[] {false, true}) {
            Puppet puppet = new Puppet(Tuning.preset(preset), MOBIUS).go(-90);
            puppet.input.buttons.setHeld(Button.SPRINT, sprint);
            puppet.until(it -> it.feet().x() > 24)
                    .until(it -> it.feet().x() < 22)
                    .untilGrounded();
            assertThat(puppet.state.body.up.y).isLessThan(-0.95);
            assertThat(puppet.highest()).isLessThan(0.2);
        }
    }

    @ParameterizedTest
    @MethodSource("presets")
    void aRunningJumpDrawsTheSameCurveAsOnTheFlat(String preset) {
        Settings settings = Tuning.preset(preset, "timing.integration=exact");
        for (Level level : List.of(MOBIUS, PLANET)) {
            Puppet flat = new Puppet(settings).go(0).play(1).press();
            Puppet curved = new Puppet(settings, level).go(0).play(1).press();
            curved.always(it -> assertThat(it.height())
                            .as("%s at %s s", level.name(), it.time())
                            .isCloseTo(flat.tick().height(), within(0.02)))
                    .play(4.5);
            assertThat(curved.highest()).isCloseTo(flat.highest(), within(0.005));
        }
    }

    @ParameterizedTest
    @MethodSource("presets")
    void everyPresetWalksJumpsAndLands(String preset) {
        for (Level level : List.of(MOBIUS, PLANET)) {
            Puppet puppet = new Puppet(Tuning.preset(preset), level).go(0).play(2);
            assertThat(puppet.feet().distance(level.spawn().position())).isGreaterThan(2.5);
            assertThat(puppet.press().play(6).highest())
                    .isCloseTo(new Puppet(Tuning.preset(preset)).press().play(6).highest(), withinPercentage(2));
            assertThat(puppet.stop().play(2).support()).isEqualTo(Support.GROUND);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 240})
    void aLapOfAPlanetThroughBothPolesStaysGroundedAndNeverFlips(int rate) {
        Solid globe = new Solid(Scenery.empty().sphere(v(0, -10, 0), 10).mesh(), Solid.Scenery.FLOOR, false);
        Level planet = new Level("Ball", Spawn.ORIGIN, new SphereGravity(v(0, -10, 0)), List.of(globe), Features.NONE);
        Puppet puppet =
                new Puppet(Tuning.of("timing.tickRate=" + rate), planet).go(0).alwaysGrounded();
        puppet.always(it -> assertThat(
                        it.state.heading.cross(it.state.body.up, new Vector3d()).distance(1, 0, 0))
                .isLessThan(1e-3));
        puppet.until(it -> it.feet().y() < -19)
                .until(it -> it.feet().y() > -1 && it.feet().z() < 0);
        // It is the lower sphere's centre that moves at the walking speed.
        assertThat(puppet.time()).isCloseTo(2 * Math.PI * 10.32 / 5, withinPercentage(1));
    }

    @ParameterizedTest
    @EnumSource(names = {"MOBIUS", "PLANET"})
    void restlessPlayNeverSinksInAndTheCameraNeverFlips(BuiltInLevel builtIn) {
        Level level = builtIn.level();
        Settings settings = Tuning.preset("crouch");
        Trace trace = Run.play(settings, level, Takes.restless(new Random(3), 120));
        CameraRig rig = new CameraRig(level);
        Vector3d right = null;
        for (int row = 0; row < trace.rows(); row++) {
            assertThat(new Moment(trace, row, 0).get(Channel.HEIGHT) - trace.get(Channel.BODY_OFFSET, row))
                    .isGreaterThan(-0.01);
            Vector3d before = right;
            right = rig.place(trace, trace.time(row), settings, new Aim(CameraKind.THIRD_PERSON, 0, 10, 1), 1 / 60.0)
                    .right();
            assertThat(before == null ? 0 : Angles.acos(right.dot(before)))
                    .as("degrees in row %d", row)
                    .isLessThan(12);
        }
    }

    /** Steers at the centre line, a little way ahead. */
    private static void followCentreLine(Puppet puppet) {
        Vector3d ahead = STRIP.point(
                        Angles.atan2(-puppet.feet().z(), puppet.feet().x()) + 3, 0, new Vector3d())
                .sub(puppet.feet());
        MotorState state = puppet.state;
        puppet.go(
                Angles.atan2(state.heading.cross(ahead, new Vector3d()).dot(state.body.up), state.heading.dot(ahead)));
    }
}
