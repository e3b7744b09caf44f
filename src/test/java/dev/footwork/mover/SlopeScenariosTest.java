package dev.footwork.mover;

import static dev.footwork.mover.Scenarios.MILLIMETRE;
import static dev.footwork.mover.Scenarios.RADIUS;
import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.geometry.Angles;
import dev.footwork.level.Level;
import dev.footwork.motor.Motor;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;

class SlopeScenariosTest {
    @AtEveryRate
    void isNotLaunchedAtACrest(Settings base) {
        Scenery ramp = Scenery.floor().ramp(2, 35, 4 * Angles.sin(35));
        for (String speed : List.of("5", "10")) {
            Settings settings = Tuning.change(base, "walk.speed=" + speed);
            assertThat(new Puppet(settings, ramp)
                            .alwaysGrounded()
                            .go(0)
                            .play(2)
                            .feet()
                            .y())
                    .isCloseTo(4 * Angles.sin(35), within(MILLIMETRE));
            new Puppet(settings, ramp)
                    .alwaysGrounded()
                    .go(0)
                    .until(it -> it.feet().y() > 1.1)
                    .stop()
                    .play(1);
        }
    }

    @AtEveryRate
    void staysOnTheGroundDownhillAndCanAlwaysJump(Settings base) {
        for (double degrees : new double[] {24, 44}) {
            for (String speed : List.of("2", "5", "10")) {
                Settings settings =
                        Tuning.change(base, "walk.speed=" + speed, "jump.coyoteTime=0", "jump.bufferTime=0");
                double height = 20 * Angles.sin(degrees);
                Level level = Scenery.floor().ramp(0, degrees, height).build();
                Motor other = new Motor(settings, level);
                MotorInput press = new MotorInput();
                press.buttons.setPressed(Button.JUMP, true);
                new Puppet(settings, level, v(0, height, -22))
                        .go(180)
                        .alwaysGrounded()
                        .always(it -> {
                            MotorState copy = it.state.copy();
                            other.tick(copy, press);
                            assertThat(copy.animation.jump).isTrue();
                        })
                        .until(it -> it.distance() < -2);
            }
        }
    }

    @AtEveryRate
    void doesNotCreepOnAWalkableSlope(Settings settings) {
        for (double degrees : new double[] {10, 30, 44, 45}) {
            Puppet puppet = Puppet.onSlope(settings, degrees).alwaysGrounded();
            Vector3d start = new Vector3d(puppet.feet());
            assertThat(puppet.play(60).feet().distance(start)).isLessThan(MILLIMETRE);
        }
    }

    @AtEveryRate
    void isNotSteeredByASlope(Settings settings) {
        Puppet puppet = Puppet.onSlope(settings, 30).go(45).alwaysGrounded();
        puppet.always(it ->
                        assertThat(Angles.atan2(-it.feet().x(), it.distance())).isCloseTo(45, within(0.1)))
                .play(4);
        assertThat(puppet.madeVelocity().length()).isCloseTo(5, within(MILLIMETRE));
    }

    @AtEveryRate
    void cannotWalkOrHopUpASteepFace(Settings settings) {
        for (double degrees : new double[] {46, 60, 80}) {
            Scenery face = Scenery.floor().ramp(1, degrees, 10);
            for (double yaw : new double[] {0, 45}) {
                new Puppet(settings, face)
                        .go(yaw)
                        .alwaysGrounded()
                        .always(it -> assertThat(it.feet().y()).isLessThan(0.01))
                        .play(5);
                Puppet hopper = new Puppet(settings, face).go(yaw).play(1);
                for (int jump = 0; jump < 10; jump++) {
                    hopper.press().play(0.2).release().play(0.5);
                }
                assertThat(hopper.highest()).isCloseTo(1.6, within(0.01));
            }
        }
    }

    @AtEveryRate
    void isBlockedByRoundShapesAsBySteepFaces(Settings settings) {
        Scenery post = Scenery.floor()
                .grid(
                        24,
                        1,
                        (around, up) -> v(
                                0.5 * Angles.sin(360 * around),
                                4 * up - 0.5,
                                0.5 * Angles.cos(360 * around) - 2 - 4 * up * Angles.tan(10)));
        for (Scenery scenery : List.of(post, Scenery.floor().sphere(v(0, 0, -4), 2))) {
            new Puppet(settings, scenery)
                    .go(0)
                    .alwaysGrounded()
                    .always(it -> assertThat(it.feet().y()).isLessThan(0.01))
                    .play(5);
        }
    }

    @AtEveryRate
    void standsWalksAndJumpsInAV(Settings settings) {
        double x = 3 / Angles.tan(60);
        Scenery trough = Scenery.empty();
        Stream.of(-x, x).forEach(rim -> trough.face(v(0, 0, 2), v(0, 0, -8), v(rim, 3, -8), v(rim, 3, 2)));
        Puppet puppet = new Puppet(settings, trough.build(), v(0.2, 2, 0)).play(3);
        assertThat(puppet.feet().y() + RADIUS).isCloseTo(RADIUS / Angles.cos(60), within(MILLIMETRE));
        assertThat(puppet.state.verticalVelocity()).isCloseTo(0, within(MILLIMETRE));
        assertThat(puppet.go(0).play(1).madeSpeed()).isCloseTo(5, within(MILLIMETRE));
        assertThat(puppet.support()).isEqualTo(Support.GROUND);
        double standing = puppet.stop().play(0.5).height();
        assertThat(puppet.press().play(0.4).height() - standing).isCloseTo(1.6, within(MILLIMETRE));
    }

    @AtEveryRate
    void aRampAddsNothingToAJump(Settings base) {
        Puppet puppet = new Puppet(
                Tuning.change(base, "walk.speed=5.77"), Scenery.floor().ramp(1, 30, 3));
        puppet.go(0).until(it -> it.feet().y() > 2.8).press().untilAirborne();
        double takeOff = puppet.state.body.foothold.y - RADIUS * (1 - Angles.cos(30));
        assertThat(puppet.play(1).highest() - takeOff).isCloseTo(1.6, within(MILLIMETRE));
    }

    @AtEveryRate
    void slidesDownASteepSlopeUnderGravityAlone(Settings settings) {
        Puppet puppet = Puppet.onSlope(settings, 60);
        Vector3d start = new Vector3d(puppet.feet());
        puppet.always(it -> assertThat(it.support()).isEqualTo(Support.SLIDE)).play(1);
        assertThat(puppet.feet().distance(start)).isCloseTo(20 * Angles.sin(60) / 2, within(0.01));
    }
}
