package dev.footwork.mover;

import static dev.footwork.mover.Scenarios.MILLIMETRE;
import static dev.footwork.mover.Scenarios.RADIUS;
import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.footwork.geometry.Angles;
import dev.footwork.level.Level;
import dev.footwork.level.Shapes;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StepScenariosTest {
    @AtEveryRate
    void needsOnlyTheHeadroomThatStandingOnAStepDoes(Settings settings) {
        Puppet fits = new Puppet(settings, Scenery.floor().ledge(1, 0.15).roof(2))
                .alwaysGrounded()
                .go(0)
                .play(1);
        assertThat(fits.feet().y()).isCloseTo(0.15, within(MILLIMETRE));
        assertThat(fits.distance()).isGreaterThan(4);

        Puppet blocked = new Puppet(settings, Scenery.floor().ledge(1, 0.15).roof(1.9))
                .alwaysGrounded()
                .go(0)
                .play(1);
        assertThat(blocked.alwaysStill().play(2).distance()).isLessThan(1);
    }

    @AtEveryRate
    void climbsUpToTheStepHeightAndNeverTwoCentimetresMore(Settings base) {
        Settings settings = Tuning.change(base, "body.radius=0.45 body.stepHeight=0.45");
        for (int centimetres = 40; centimetres <= 90; centimetres++) {
            for (double offset : new double[] {0, 1e-3, 13.37, 5000.1}) {
                Level level = step(centimetres / 100.0, offset == 0)
                        .build(new Matrix4d().translation(offset, offset, offset));
                double risen = new Puppet(settings, level)
                                .alwaysGrounded()
                                .go(0)
                                .play(0.7)
                                .feet()
                                .y()
                        - offset;
                if (centimetres != 46) {
                    assertThat(risen)
                            .as("%d cm", centimetres)
                            .isCloseTo(centimetres <= 45 ? centimetres / 100.0 : 0, within(MILLIMETRE));
                }
            }
        }
    }

    @AtEveryRate
    void keepsToAnyStepHeightAtAnySpeedAndAngle(Settings base) {
        for (double height : new double[] {0, 0.05, 0.3, 0.7}) {
            for (double speed : new double[] {0.3, 5, 60}) {
                Settings settings = Tuning.change(
                        base, "body.stepHeight=" + height, "walk.speed=" + speed, "walk.acceleration=10000");
                for (double yaw : new double[] {0, 50, 80}) {
                    double seconds = 0.1 + 1.5 / speed / Angles.cos(yaw);
                    assertThat(new Puppet(settings, Scenery.floor().ledge(0.7, height))
                                    .go(yaw)
                                    .play(seconds)
                                    .distance())
                            .isGreaterThan(1.4);
                    new Puppet(settings, Scenery.floor().ledge(0.7, height + 0.02))
                            .go(yaw)
                            .always(it ->
                                    assertThat(it.feet().y()).as("%s", settings).isLessThan(MILLIMETRE))
                            .play(seconds);
                }
            }
        }
    }

    @AtEveryRate
    void stepsUpFromAStandstillEvenAgainstASideWall(Settings base) {
        Scenery scenery = Scenery.floor().ledge(RADIUS, 0.25).box(v(-2, 0, -50), v(-RADIUS, 3, 5));
        for (double speed : new double[] {0.3, 5}) {
            for (double yaw : new double[] {0, 30, 80, 87}) {
                Puppet puppet = new Puppet(Tuning.change(base, "walk.speed=" + speed), scenery)
                        .alwaysGrounded()
                        .go(yaw)
                        .play(2 / Angles.cos(yaw));
                assertThat(puppet.feet().y()).isCloseTo(0.25, within(MILLIMETRE));
            }
        }
    }

    @AtEveryRate
    void mountsABevelledStep(Settings base) {
        for (double speed : new double[] {0.3, 5}) {
            Puppet puppet = new Puppet(
                    Tuning.change(base, "walk.speed=" + speed), Scenery.floor().ramp(0.4, 65, 0.25));
            assertThat(puppet.alwaysGrounded().go(0).play(3).feet().y()).isCloseTo(0.25, within(MILLIMETRE));
        }
    }

    @AtEveryRate
    void takesStairsBothWaysGroundedAndAtFullSpeed(Settings base) {
        for (double tread : new double[] {0.25, 0.3, 0.5}) {
            Scenery stairs = Scenery.floor()
                    .add(Shapes.stairs(v(-9, 0, -2 - 10 * tread), v(9, 2, -2), 10))
                    .ledge(2 + 10 * tread, 2);
            for (double speed : new double[] {1, 5, 8}) {
                Settings settings = Tuning.change(base, "walk.speed=" + speed, "walk.acceleration=10000");
                Puppet puppet = new Puppet(settings, stairs).alwaysGrounded();
                puppet.go(0)
                        .play(0.1)
                        .always(it -> assertThat(it.state.speed())
                                .as("at %s", it.feet())
                                .isCloseTo(speed, withinPercentage(1)));
                assertThat(puppet.until(it -> it.distance() > 8).feet().y()).isCloseTo(2, within(MILLIMETRE));
                assertThat(puppet.time()).isCloseTo(8 / speed, within(0.05));
                assertThat(puppet.go(180).until(it -> it.distance() < 0).feet().y())
                        .isCloseTo(0, within(MILLIMETRE));
            }
        }
    }

    @AtEveryRate
    void snapsDownASmallDropAndFallsDownALargeOne(Settings settings) {
        Puppet small = new Puppet(settings, Scenery.floor().ledge(0, 0.3).build(), v(0, 0.3, -1)).go(180);
        assertThat(small.alwaysGrounded().play(1).feet().y()).isCloseTo(0, within(MILLIMETRE));
        Puppet large = new Puppet(settings, Scenery.floor().ledge(0, 1).build(), v(0, 1, -1)).go(180);
        assertThat(large.untilAirborne().feet().y()).isGreaterThan(1 - RADIUS * (1 - Angles.cos(45)) - 0.01);
    }

    @Test
    void withSnappingOffItSkipsDownASmallDrop() {
        Puppet puppet = new Puppet(
                Tuning.of("body.snapDistance=0"), Scenery.floor().ledge(0, 0.2).build(), v(0, 0.2, -1));
        assertThat(puppet.go(180).play(1).times(TickEvent.TOUCH_DOWN)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 240})
    void staysOnTheParabolaUntilContact(int rate) {
        Puppet puppet = new Puppet(Tuning.of("jump.height=1.6 timing.tickRate=" + rate)).press();
        puppet.always(it -> assertThat(it.height())
                        .isCloseTo(Math.max(0, 8 * it.time() - 10 * it.time() * it.time()), within(1e-9)))
                .play(1);
        assertThat(puppet.times(TickEvent.TOUCH_DOWN).get(0)).isCloseTo(0.8, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 240})
    void aCeilingEndsTheRiseAndKeepsTheRun(int rate) {
        double room = 2.3 - 1.84;
        double bump = (8 - Math.sqrt(64 - 40 * room)) / 20;
        Puppet puppet = new Puppet(
                        Tuning.of("jump.height=1.6 timing.tickRate=" + rate),
                        Scenery.floor().roof(2.3))
                .go(0)
                .play(1);
        puppet.press()
                .always(it -> assertThat(it.state.speed()).isCloseTo(5, within(1e-9)))
                .play(1);
        assertThat(puppet.times(TickEvent.APEX).get(0) - 1).isCloseTo(bump, within(1e-6));
        assertThat(puppet.times(TickEvent.TOUCH_DOWN).get(0) - 1).isCloseTo(bump + Math.sqrt(room / 10), within(1e-6));
    }

    @AtEveryRate
    void anEdgeNeverThrowsAJumpDown(Settings base) {
        Settings settings = Tuning.change(base, "legs.model=rigid");
        for (double height = 1; height < 1.65; height += 0.1) {
            for (double distance = 1.5; distance < 6; distance += 0.17) {
                Puppet puppet =
                        new Puppet(settings, Scenery.floor().box(v(-9, height - 0.1, -40), v(9, height, -distance)));
                puppet.go(0).play(0.2).press().tick();
                while (puppet.support() != Support.GROUND) {
                    double freeFall = Math.min(0, puppet.state.verticalVelocity()) - 20 * puppet.tickSeconds();
                    assertThat(puppet.tick().madeVelocity().y)
                            .as("%s high, %s away", height, distance)
                            .isGreaterThan(freeFall - 0.01);
                    assertThat(puppet.time()).isLessThan(3);
                }
            }
        }
    }

    @AtEveryRate
    void aFallIntoAWallIsNotLiftedOnToItHoweverHighTheFallBegan(Settings settings) {
        for (double gap = 0.8; gap < 4; gap += 0.1) {
            Level level =
                    Scenery.floor().box(v(-9, 0, 0), v(9, 2, 9)).ledge(gap, 2).build();
            Puppet puppet = new Puppet(settings, level, v(0, 2, 2)).go(0);
            puppet.always(it ->
                            assertThat(it.madeVelocity().y * it.tickSeconds()).isLessThan(0.3))
                    .play(2);
            if (gap > 1.5) {
                assertThat(puppet.feet().y()).as("over %s m", gap).isCloseTo(0, within(MILLIMETRE));
            }
        }
    }

    @AtEveryRate
    void aStepOnASlopeIsMeasuredFromTheGroundAtItsFoot(Settings settings) {
        double foot = 3 * Angles.tan(30);
        Scenery onSlope = Scenery.floor().ramp(1, 30, 5).box(v(-9, 0, -5), v(9, foot + 0.29, -4));
        assertThat(new Puppet(settings, onSlope).go(0).play(2).distance()).isGreaterThan(6);
        Scenery pastCrest = Scenery.floor().ramp(1, 30, foot).ledge(4.2, foot + 0.32);
        assertThat(new Puppet(settings, pastCrest).go(0).play(2).distance()).isLessThan(4.2);
    }

    /** A metre ahead: a filled box, or a riser and a tread made of many small faces. */
    private static Scenery step(double height, boolean box) {
        return box
                ? Scenery.floor().ledge(1, height)
                : Scenery.floor()
                        .grid(6, 4, (x, up) -> v(3 * x - 1.5, height * up, -1))
                        .grid(6, 8, (x, z) -> v(3 * x - 1.5, height, -1 - 4 * z));
    }

    @AtEveryRate
    void aSkirtingBoardIsNoFootholdForALedgeThatIsTooHigh(Settings settings) {
        Scenery wall = Scenery.floor().ledge(1, 0.28).ledge(1.01, 0.55);
        assertThat(new Puppet(settings, wall)
                        .alwaysGrounded()
                        .go(0)
                        .play(1)
                        .alwaysStill()
                        .play(1)
                        .distance())
                .isLessThan(1);
    }

    @AtEveryRate
    void climbsStairsWhoseEveryRiseIsTheFullStepHeight(Settings settings) {
        Scenery stairs = Scenery.floor()
                .add(Shapes.stairs(v(-9, 0, -3.5), v(9, 3, -1), 10))
                .ledge(3.5, 3);
        assertThat(new Puppet(settings, stairs)
                        .alwaysGrounded()
                        .go(0)
                        .play(2)
                        .feet()
                        .y())
                .isCloseTo(3, within(MILLIMETRE));
    }
}
