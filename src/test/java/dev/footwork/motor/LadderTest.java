package dev.footwork.motor;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.geometry.Pose;
import dev.footwork.level.Features;
import dev.footwork.level.Level;
import dev.footwork.level.Shapes;
import dev.footwork.level.Solid;
import dev.footwork.level.Spawn;
import dev.footwork.level.UniformGravity;
import dev.footwork.level.Volume;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.mover.Support;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class LadderTest {
    private static final double TOP = 4;

    @ParameterizedTest
    @ValueSource(ints = {10, 30, 60, 240})
    void pushingClimbsNoInputHoldsAndPullingDescends(int rate) {
        Puppet puppet = onLadder(Tuning.of("timing.tickRate=" + rate));
        double start = puppet.feet().y();
        assertThat(puppet.play(1).feet().y()).isCloseTo(start + 2.5, within(1e-6));
        assertThat(puppet.stop().play(3).feet().y()).isCloseTo(start + 2.5, within(1e-6));
        assertThat(puppet.support()).isEqualTo(Support.LADDER);
        assertThat(puppet.stick(0, -0.5).play(1).feet().y()).isCloseTo(start + 1.25, within(1e-6));
        assertThat(puppet.state.facing).isCloseTo(0, within(1.0));
        assertThat(puppet.untilGrounded().play(1).feet().z()).isGreaterThan(0);
    }

    @ParameterizedTest
    @FieldSource("dev.footwork.files.Library#PRESETS")
    void theTopLeadsOnToTheLedgeAndBackDown(String preset) {
        for (double overhang : new double[] {0, 1}) {
            Puppet puppet =
                    new Puppet(Tuning.preset(preset), tower(overhang)).go(0).until(it -> it.distance() > 3.5);
            assertThat(puppet.stop().play(1).feet().y()).isCloseTo(TOP, within(1e-3));
            assertThat(puppet.support()).isEqualTo(Support.GROUND);
            puppet.go(180).until(it -> it.support() == Support.LADDER).untilGrounded();
            assertThat(puppet.feet().y()).isCloseTo(0, within(1e-3));
        }
    }

    @Test
    void theTopNeedsNoStepHeight() {
        Puppet puppet =
                new Puppet(Tuning.of("body.stepHeight=0"), tower(0)).go(0).play(4);
        assertThat(puppet.feet().y()).isCloseTo(TOP, within(1e-3));
        assertThat(puppet.distance()).isGreaterThan(5);
    }

    @Test
    void aJumpPushesOffOnceAndDoesNotTakeHoldAgain() {
        Puppet puppet = onLadder(Tuning.of("walk.airAcceleration=0 jump.airJumps=1"))
                .play(1)
                .stop()
                .press()
                .tick();
        assertThat(puppet.state.body.velocity.distance(0, -20.0 / 60, 4)).isLessThan(1e-9);
        puppet.always(it -> assertThat(it.support()).isNotEqualTo(Support.LADDER))
                .untilGrounded()
                .play(1);
        assertThat(puppet.times(TickEvent.LIFT_OFF)).hasSize(1);
    }

    @Test
    void goingSidewaysOffTheRungsFalls() {
        Puppet puppet = onLadder(Settings.DEFAULTS).play(1).stick(1, 0).untilAirborne();
        assertThat(puppet.feet().x()).isBetween(0.5, 0.8);
    }

    @Test
    void walkingPastALadderDoesNotClimbIt() {
        assertThat(new Puppet(Settings.DEFAULTS, tower(0).build(), v(-3, 0, -1.65))
                        .go(-90)
                        .alwaysGrounded()
                        .play(1)
                        .feet()
                        .x())
                .isGreaterThan(1);
    }

    @ParameterizedTest
    @CsvSource({"0, 0.2, 0", "90, 0.2, 0", "180, 1.6, 0", "-90, 1, 0", "90, 0.6, 0.3", "37, 0.4, 0.1"})
    void aLadderFacesItsWallWhateverItsShape(double yaw, double depth, double sunk) {
        Pose pose = Pose.of(v(0, 0, 0), v(0, yaw, 0));
        Solid wall =
                new Solid(Shapes.box(v(-9, 0, -40), v(9, TOP, -2)).placed(pose.matrix()), Solid.Scenery.BLOCK, true);
        Solid floor = new Solid(Scenery.floor().mesh(), Solid.Scenery.FLOOR, true);
        boolean square = yaw % 90 == 0;
        Vector3d size = v(1, TOP, depth);
        Volume ladder = new Volume(
                Volume.Kind.LADDER,
                square ? pose.directionToLevel(size).absolute() : size,
                Pose.of(pose.toLevel(v(0, TOP / 2, depth / 2 - 2 - sunk)), v(0, square ? 0 : yaw, 0)));
        Level level = new Level(
                "Test",
                Spawn.ORIGIN,
                UniformGravity.Y_UP,
                List.of(wall, floor),
                new Features(List.of(ladder), List.of(), List.of()));
        assertThat(new Puppet(Settings.DEFAULTS, level).go(yaw).play(3).feet().y())
                .isCloseTo(TOP, within(1e-3));
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "180, -4"})
    void aLadderWithNoWallIsClimbedFromEitherSide(double yaw, double z) {
        Scenery scenery = Scenery.floor().volume(Volume.Kind.LADDER, v(-0.5, 0, -2.1), v(0.5, TOP, -1.9));
        Puppet puppet = new Puppet(Settings.DEFAULTS, scenery.build(), v(0, 0, z))
                .go(yaw)
                .play(1.5);
        assertThat(puppet.support()).isEqualTo(Support.LADDER);
        assertThat(puppet.feet().y()).isGreaterThan(2.5);
        assertThat(Math.abs(puppet.feet().z() + 2)).isCloseTo(0.32, within(1e-6));
    }

    @ParameterizedTest
    @FieldSource("dev.footwork.files.Library#PRESETS")
    void theWayDownTakesHoldOnce(String preset) {
        Puppet puppet = new Puppet(Tuning.preset(preset), tower(0).build(), v(0, TOP, -4)).go(180);
        puppet.until(it -> it.support() == Support.LADDER).until(it -> it.support() != Support.LADDER);

        assertThat(puppet.feet().y()).isCloseTo(0, within(1e-3));
        puppet.always(it -> assertThat(it.support()).isNotEqualTo(Support.LADDER))
                .play(2);
    }

    @ParameterizedTest
    @FieldSource("dev.footwork.files.Library#PRESETS")
    void aLadderLeadsUpToABalconyWithNoWallUnderIt(String preset) {
        Scenery balcony = Scenery.floor()
                .box(v(-9, TOP - 0.2, -99), v(9, TOP, -2))
                .volume(Volume.Kind.LADDER, v(-0.5, 0, -2), v(0.5, TOP, -1.8));
        Puppet puppet = new Puppet(Tuning.preset(preset), balcony).go(0).until(it -> it.distance() > 3.5);

        assertThat(puppet.stop().play(2).feet().y()).isCloseTo(TOP, within(1e-3));
    }

    /** The smoothed walk loses a sixth of its speed each tick, so 4 m/s carries it 4 x 5 / 60 m. */
    @Test
    void theSmoothedWalkPushesOffToo() {
        Puppet puppet = onLadder(Tuning.preset("third-person")).play(1.4).stop().tick();
        double start = puppet.distance();

        assertThat(start - puppet.press().tick().release().untilGrounded().distance())
                .isCloseTo(1.0 / 3, within(0.02));
    }

    private static Puppet onLadder(Settings settings) {
        return new Puppet(settings, tower(0)).go(0).until(it -> it.support() == Support.LADDER);
    }

    private static Scenery tower(double overhang) {
        return Scenery.floor().ledge(2, TOP).volume(Volume.Kind.LADDER, v(-0.5, 0, -2), v(0.5, TOP + overhang, -1.8));
    }
}
