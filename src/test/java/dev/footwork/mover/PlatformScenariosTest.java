package dev.footwork.mover;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Mesh;
import dev.footwork.level.Motion;
import dev.footwork.level.Shapes;
import dev.footwork.level.Track;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

class PlatformScenariosTest {
    private static final double MILLIMETRE = Scenarios.MILLIMETRE;

    @AtEveryRate
    void aRiderKeepsItsPlaceOnATurntableAndTurnsWithIt(Settings settings) {
        Puppet puppet = new Puppet(settings, turntable(Scenery.empty()).build(), v(3, 0, 0)).alwaysGrounded();
        puppet.always(it -> {
                    assertThat(it.feet().distance(3 * Math.cos(it.time()), 0, -3 * Math.sin(it.time())))
                            .isLessThan(1e-6);
                    assertThat(Angles.wrap(it.state.facing - Math.toDegrees(it.time())))
                            .isCloseTo(0, within(1e-6));
                    assertThat(it.state.speed()).isZero();
                })
                .play(60);
    }

    @AtEveryRate
    void aTurntableThatIsFlushWithTheFloorCarriesToo(Settings settings) {
        Puppet puppet = new Puppet(settings, turntable(Scenery.floor()).build(), v(3, 0, 0)).play(1);
        assertThat(puppet.feet().distance(3 * Math.cos(1), 0, -3 * Math.sin(1))).isLessThan(MILLIMETRE);
    }

    @AtEveryRate
    void aLiftHoldsItsRiderAndDoesNotLoadTheLegs(Settings settings) {
        for (double speed : new double[] {-1, -3, -6, 2, 10}) {
            new Puppet(settings, deck(v(0, speed, 0)))
                    .alwaysGrounded()
                    .always(it -> {
                        assertThat(it.feet().y()).isCloseTo(speed * it.time(), within(1e-6));
                        assertThat(it.state.bodyOffset()).isCloseTo(0, within(1e-9));
                        assertThat(it.state.verticalVelocity()).isCloseTo(speed, within(1e-9));
                    })
                    .play(3);
        }
    }

    /** The gap closes when 10 t^2 + speed t = 1. */
    @AtEveryRate
    void aDropOnToALiftLandsOnceAtItsTrueTime(Settings settings) {
        for (double speed : new double[] {-1, -3, -6, 2}) {
            Puppet puppet = new Puppet(settings, deck(v(0, speed, 0)).build(), v(0, 1, 0));
            puppet.untilGrounded()
                    .alwaysGrounded()
                    .always(it -> assertThat(it.feet().y()).isCloseTo(speed * it.time(), within(MILLIMETRE)))
                    .play(3);
            assertThat(puppet.times(TickEvent.TOUCH_DOWN)).hasSize(1);
            if (!LegSettings.areSprung(settings)) {
                assertThat(puppet.times(TickEvent.TOUCH_DOWN).get(0))
                        .isCloseTo((Math.sqrt(speed * speed + 40) - speed) / 20, within(1e-6));
            }
        }
    }

    @AtEveryRate
    void aRiderDoesNotSlipWhenAShuttleReverses(Settings settings) {
        Track track = new Track(
                List.of(new Track.Waypoint(0, v(0, 0, 0)), new Track.Waypoint(1, v(4, 0, 0))), Track.Repeat.PING_PONG);
        Scenery shuttle = Scenery.empty().moving(Shapes.box(v(-1, -0.1, -1), v(1, 0, 1)), Motion.along(track));
        new Puppet(settings, shuttle)
                .alwaysGrounded()
                .always(it -> assertThat(it.feet().x()).isCloseTo(4 * (1 - Math.abs(it.time() % 2 - 1)), within(1e-6)))
                .play(20);
    }

    @AtEveryRate
    void aLiftThatStopsDeadHoldsItsRider(Settings settings) {
        Scenery lift = Scenery.empty().moving(Shapes.box(v(-1, -0.1, -1), v(1, 0, 1)), Scenery.glide(v(0, 8, 0), 1));
        assertThat(new Puppet(settings, lift).alwaysGrounded().play(3).feet().y())
                .isCloseTo(8, within(1e-6));
    }

    @AtEveryRate
    void aLiftPicksUpSomeoneWhoStandsOverIt(Settings settings) {
        for (double speed : new double[] {2, 10, 40}) {
            Scenery scenery = Scenery.floor().gliding(v(-1, -1.1, -1), v(1, -1, 1), v(0, speed, 0));
            new Puppet(settings, scenery)
                    .alwaysGrounded()
                    .always(it ->
                            assertThat(it.feet().y()).isCloseTo(Math.max(0, speed * it.time() - 1), within(MILLIMETRE)))
                    .play(3);
        }
    }

    @AtEveryRate
    void aLiftThatSinksIntoTheFloorLeavesItsRiderThere(Settings settings) {
        Scenery scenery = Scenery.floor().gliding(v(-1, 0.9, -1), v(1, 1, 1), v(0, -3, 0));
        Puppet puppet = new Puppet(settings, scenery.build(), v(0, 1, 0))
                .alwaysGrounded()
                .play(2);
        assertThat(puppet.feet().length()).isLessThan(MILLIMETRE);
    }

    @AtEveryRate
    void aCabinOfSeveralSolidsMovesAsOne(Settings settings) {
        Vector3d velocity = v(0, 6, -9);
        Scenery cabin = Scenery.empty()
                .gliding(v(-1, -0.1, -1), v(0, 0, 1), velocity)
                .gliding(v(0, -0.1, -1), v(1, 0, 1), velocity)
                .gliding(v(-1, 0, -1.1), v(1, 2, -1), velocity)
                .gliding(v(-1, 0, 1), v(1, 2, 1.1), velocity)
                .gliding(v(-1, 1.9, -1), v(1, 2, 1), velocity);
        Puppet puppet = new Puppet(settings, cabin).alwaysGrounded();
        assertThat(puppet.go(0).play(1).feet().distance(0, 6, -9.68)).isLessThan(MILLIMETRE);
        assertThat(puppet.go(180).play(1).feet().distance(0, 12, -17.32)).isLessThan(MILLIMETRE);
    }

    @AtEveryRate
    void walkingIsRelativeToThePlatform(Settings settings) {
        Puppet still = new Puppet(settings).go(0).play(1);
        Puppet riding = new Puppet(settings, deck(v(3, 1, 2))).go(0).play(1);
        assertThat(riding.feet().distance(v(3, 1, 2).add(still.feet()))).isLessThan(1e-6);
        assertThat(riding.state.speed()).isCloseTo(5, within(1e-9));
    }

    @AtEveryRate
    void aWallPushesAndNeverPassesThrough(Settings settings) {
        for (double speed : new double[] {0.5, 4, 60}) {
            Scenery scenery = Scenery.floor().gliding(v(-9, 0, -1.01), v(9, 3, -1), v(0, 0, speed));
            Puppet puppet = new Puppet(settings, scenery)
                    .go(0)
                    .always(it -> assertThat(it.feet().z()).isGreaterThan(speed * it.time() - 0.68 - MILLIMETRE));
            puppet.play(1).press().play(2);
            assertThat(puppet.feet().distance(0, 0, 3 * speed - 0.68)).isLessThan(MILLIMETRE);
        }
    }

    @AtEveryRate
    void aWallThatIsOutrunGivesNoSpeed(Settings settings) {
        Scenery scenery = Scenery.floor().gliding(v(-9, 0, 0.7), v(9, 3, 1), v(0, 0, -4));
        assertThat(new Puppet(settings, scenery).go(0).play(2).distance()).isCloseTo(10 - 25.0 / 80, within(1e-6));
    }

    @AtEveryRate
    void aPushedWalkerGoesUpAStep(Settings settings) {
        Scenery scenery = Scenery.floor().ledge(2, 0.3).gliding(v(-9, 0, 1), v(9, 3, 2), v(0, 0, -2));
        Puppet puppet = new Puppet(settings, scenery).alwaysGrounded().play(3);
        assertThat(puppet.feet().distance(0, 0.3, -5.32)).isLessThan(MILLIMETRE);
    }

    @AtEveryRate
    void aFixedWallScrapesARiderOff(Settings settings) {
        Scenery scenery = Scenery.empty()
                .gliding(v(-2, -0.1, -2), v(2, 0, 2), v(0, 0, -4))
                .box(v(-9, 0.1, -4), v(9, 3, -3));
        Puppet puppet = new Puppet(settings, scenery).play(1);
        assertThat(puppet.feet().distance(0, 0, -2.68)).isLessThan(MILLIMETRE);
        assertThat(puppet.play(0.8).support()).isEqualTo(Support.AIR);
        assertThat(puppet.times(TickEvent.CRUSHED)).isEmpty();
    }

    /** The capsule is 0.64 m wide and 1.84 m tall, and each gap closes to that in 1 s. */
    @AtEveryRate
    void withNoRoomLeftTheCharacterIsCrushedAndRespawns(Settings settings) {
        List<Scenery> presses = List.of(
                Scenery.floor()
                        .face(v(-9, 0, -1), v(9, 0, -1), v(9, 3, -1), v(-9, 3, -1))
                        .gliding(v(-9, 0, 1.64), v(9, 3, 1.65), v(0, 0, -2)),
                Scenery.floor().gliding(v(-9, 3.84, -9), v(9, 4, 9), v(0, -2, 0)),
                deck(v(0, 10, 0)).face(v(-9, 11.84, -9), v(9, 11.84, -9), v(0, 11.84, 9)));
        for (Scenery press : presses) {
            Puppet puppet = new Puppet(settings, press)
                    .until(it -> !it.times(TickEvent.CRUSHED).isEmpty());
            assertThat(puppet.time()).isBetween(1.0, 1 + 1.01 * puppet.tickSeconds());
            assertThat(puppet.times(TickEvent.RESPAWN)).hasSize(1);
        }
    }

    /** The head meets it when 8 t - 10 t^2 = 0.46 - t, which is after 0.054 s and 0.406 m. */
    @AtEveryRate
    void aJumpFallsClearOfADescendingCeiling(Settings settings) {
        Scenery scenery = Scenery.floor().gliding(v(-50, 2.3, -50), v(50, 3, 50), v(0, -1, 0));
        Puppet puppet = new Puppet(settings, scenery)
                .go(0)
                .press()
                .always(it -> assertThat(it.feet().y()).isLessThan(0.46 - it.time() + MILLIMETRE));
        puppet.play(0.4);
        assertThat(puppet.times(TickEvent.TOUCH_DOWN)).hasSize(1).allMatch(time -> time < 0.31);
        assertThat(puppet.state.speed()).isCloseTo(5, within(1e-6));
    }

    @AtEveryRate
    void aSteepWedgeThatIsAMoverAtRestBlocksAsAFixedOneDoes(Settings settings) {
        Mesh wedge = Shapes.ramp(v(-9, 0, -2 - 3 / Angles.tan(60)), v(9, 3, -2));
        Puppet fixed = new Puppet(settings, Scenery.floor().solid(wedge)).go(20).play(3);
        Puppet resting =
                new Puppet(settings, Scenery.floor().moving(wedge, Motion.along(Track.STILL))).alwaysGrounded();
        assertThat(resting.go(20).play(3).feet().distance(fixed.feet())).isLessThan(MILLIMETRE);
        assertThat(resting.feet().y()).isLessThan(0.01);
    }

    @AtEveryRate
    void aTippingPlatformHoldsItsRiderUpToTheSlopeLimit(Settings settings) {
        Motion tipping = new Motion(Track.STILL, v(15, 0, 0), v(0, 0, 0));
        Puppet puppet = new Puppet(settings, Scenery.empty().moving(Shapes.box(v(-9, -0.1, -9), v(9, 0, 9)), tipping));
        assertThat(puppet.until(it -> it.support() != Support.GROUND).time()).isBetween(3 - 1e-6, 3.05);
    }

    @AtEveryRate
    void aSolidThatLoopsBackOnToTheCharacterCrushesIt(Settings settings) {
        Track track = new Track(
                List.of(new Track.Waypoint(0, v(0, 0, 0)), new Track.Waypoint(2, v(40, 0, 0))), Track.Repeat.LOOP);
        Scenery scenery = Scenery.floor().moving(Shapes.box(v(-5, 0, -9), v(5, 9, -1)), Motion.along(track));
        Puppet puppet =
                new Puppet(settings, scenery).play(0.5).go(0).play(1).stop().play(0.6);
        assertThat(puppet.times(TickEvent.CRUSHED)).hasSize(1);
    }

    /** One radian a second. */
    private static Scenery turntable(Scenery scenery) {
        Mesh disc = Shapes.place(Shapes.cylinder(v(8, 0.2, 8)), 0, v(0, -0.1, 0));
        return scenery.moving(disc, new Motion(Track.STILL, v(0, Math.toDegrees(1), 0), v(0, 0, 0)));
    }

    private static Scenery deck(Vector3dc velocity) {
        return Scenery.empty().gliding(v(-9, -0.1, -9), v(9, 0, 9), velocity);
    }
}
