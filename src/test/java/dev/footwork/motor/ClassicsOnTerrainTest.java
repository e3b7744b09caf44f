package dev.footwork.motor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.Library;
import dev.footwork.geometry.Angles;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.mover.Support;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What the flat floor cannot show of each classic controller. */
class ClassicsOnTerrainTest {
    private static final Settings FPS = Tuning.preset("classic-fps");
    private static final Settings THIRD_PERSON = Tuning.preset("third-person");
    private static final Settings RIGIDBODY = Tuning.preset("rigidbody");
    private static final double CLOSE = 1e-3;

    /** On 60 degrees the slide's speed is 20 x 60 / 90, times the length of (1 + 0.4 downhill, across). */
    @ParameterizedTest
    @CsvSource({"0, 0, 13.333, 0", "0, -1, 18.667, 0", "0, 1, 8, 0", "1, 0, 18.856, 45"})
    void classicFpsSlidesDownSteepSlopesWithSteering(double right, double forward, double speed, double offFallLine) {
        Puppet puppet = Puppet.onSlope(FPS, 60).stick(right, forward);
        Vector3d made = puppet.always(it -> assertThat(it.support()).isEqualTo(Support.SLIDE))
                .play(2)
                .madeVelocity();
        assertThat(made.length()).isCloseTo(speed, within(CLOSE));
        assertThat(Angles.atan2(made.x, made.z)).isCloseTo(offFallLine, within(CLOSE));
    }

    @Test
    void classicFpsSlowsUphillAndNotDownhill() {
        assertThat(Puppet.onSlope(FPS, 30)
                        .alwaysGrounded()
                        .go(0)
                        .play(1)
                        .madeVelocity()
                        .length())
                .isCloseTo(6 * (1 - 30 / 90.0), within(CLOSE));
        assertThat(Puppet.onSlope(FPS, 30)
                        .alwaysGrounded()
                        .go(180)
                        .play(1)
                        .madeVelocity()
                        .length())
                .isCloseTo(6, within(CLOSE));
    }

    @Test
    void classicFpsSlowsSidewaysAndBackward() {
        assertThat(new Puppet(FPS).stick(1, 0).play(1).madeSpeed()).isCloseTo(6 * 0.9, within(CLOSE));
        assertThat(new Puppet(FPS).stick(0, -1).play(1).madeSpeed()).isCloseTo(6 * 0.8, within(CLOSE));
    }

    @Test
    void classicFpsSlowsAgainstAWall() {
        Scenery wall = Scenery.floor().ledge(1, 3);
        double projected = 6 * Angles.sin(45);
        assertThat(new Puppet(Tuning.change(FPS, "walk.wallBraking=false"), wall)
                        .go(45)
                        .play(4)
                        .madeSpeed())
                .isCloseTo(projected, within(0.01));
        // The steady state of one tick: add 0.4 m/s toward the wish, keep the part along the wall, scale by cos^2.
        double along = 0;
        double made = 0;
        for (int tick = 0; tick < 200; tick++) {
            Vector2d meant =
                    new Vector2d(projected - along, projected).normalize(0.4).add(along, 0);
            made = meant.x;
            along = made * made * made / meant.lengthSquared();
        }
        assertThat(new Puppet(FPS, wall).go(45).play(4).madeSpeed())
                .isCloseTo(made, within(0.01))
                .isLessThan(projected);
    }

    @ParameterizedTest
    @CsvSource({"30, 3", "60, 30"})
    void classicFpsTiltsItsJumpOffSlopes(double slope, double tilt) {
        Vector3d launch = Puppet.onSlope(Tuning.change(FPS, "walk.acceleration=0.1"), slope)
                .press()
                .tick()
                .madeVelocity();
        assertThat(Angles.atan2(launch.z, launch.y)).isCloseTo(tilt, within(0.02));
    }

    @ParameterizedTest
    @CsvSource({"0.2, true, 2", "0.24, true, 1", "0.1, false, 1"})
    void classicFpsTakesAHeldJumpPressedEarly(double early, boolean held, int jumps) {
        double landed = new Puppet(FPS).press().release().tick().untilGrounded().time();
        Puppet puppet = new Puppet(FPS).press().release().play(landed - early).press();
        puppet.input.buttons.setHeld(Button.JUMP, held);
        assertThat(puppet.play(2).times(TickEvent.LIFT_OFF)).hasSize(jumps);
    }

    @Test
    void thirdPersonMovesRelativeToTheCameraAndTurnsSmoothly() {
        Puppet puppet = new Puppet(THIRD_PERSON).stick(1, 0);
        puppet.input.yaw = 180;
        double x = 2 / 0.12 / 60;
        double kept = (1 + x) / (1 + x + 0.48 * x * x + 0.235 * x * x * x);
        assertThat(puppet.tick().state.facing).isCloseTo(90 - 90 * kept, within(1e-9));
        assertThat(puppet.madeVelocity().normalize().distance(-1, 0, 0)).isLessThan(1e-9);
        while (puppet.time() < 1) {
            double before = puppet.state.facing;
            assertThat(puppet.tick().state.facing - before).isBetween(0.0, 10.0);
        }
        assertThat(puppet.state.facing).isCloseTo(90, within(CLOSE));
    }

    @Test
    void thirdPersonKeepsItsLevelSpeedOnSlopesAndWaitsOutItsCooldown() {
        assertThat(Puppet.onSlope(THIRD_PERSON, 30)
                        .alwaysGrounded()
                        .go(0)
                        .play(1)
                        .madeSpeed())
                .isCloseTo(2, within(CLOSE));
        Puppet puppet = new Puppet(THIRD_PERSON).press().tick().untilGrounded().press();
        double landed = puppet.time();
        assertThat(puppet.untilAirborne().time() - landed).isCloseTo(0.3, within(0.04));
    }

    @ParameterizedTest
    @CsvSource({"0.1, 0.1", "0.2, 0"})
    void rigidbodyClimbsOnlyTheLowStep(double step, double reached) {
        assertThat(new Puppet(RIGIDBODY, Scenery.floor().ledge(2, step))
                        .go(0)
                        .play(3)
                        .feet()
                        .y())
                .isCloseTo(reached, within(CLOSE));
        assertThat(new Puppet(RIGIDBODY, Scenery.floor().ledge(0.52, step))
                        .go(0)
                        .play(3)
                        .feet()
                        .y())
                .isCloseTo(reached, within(CLOSE));
    }

    @Test
    void rigidbodyHasNoAirControl() {
        Puppet puppet = new Puppet(RIGIDBODY).go(0).play(1).press().tick();
        double speed = puppet.madeSpeed();
        puppet.go(135)
                .always(it -> assertThat(new double[] {it.madeVelocity().x, it.madeVelocity().z})
                        .containsExactly(new double[] {0, -speed}, within(1e-9)))
                .play(1);
    }

    static List<String> noPresetSticksAtTheFootOfASteepSlope() {
        return Library.PRESETS;
    }

    @ParameterizedTest
    @MethodSource
    void noPresetSticksAtTheFootOfASteepSlope(String preset) {
        for (double yaw : new double[] {180, 90, 30}) {
            Puppet puppet = new Puppet(Tuning.preset(preset), Scenery.floor().ramp(1, 60, 5))
                    .alwaysGrounded()
                    .go(0)
                    .play(3);
            Vector3d pressed = new Vector3d(puppet.feet());
            assertThat(puppet.go(yaw).play(3).feet().distance(pressed))
                    .as("yaw %s", yaw)
                    .isGreaterThan(yaw < 90 ? 0.2 : 3);
        }
    }

    @Test
    void thirdPersonCannotSkipItsCooldownInTheTickAfterAFastLanding() {
        Puppet puppet = new Puppet(Tuning.change(THIRD_PERSON, "timing.tickRate=30"))
                .press()
                .tick()
                .release()
                .untilGrounded();
        puppet.press().alwaysGrounded().play(0.3);
    }
}
