package dev.footwork.motor;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Surface;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.CurvedSolids;
import dev.footwork.level.Features;
import dev.footwork.level.Level;
import dev.footwork.level.Shapes;
import dev.footwork.level.Solid;
import dev.footwork.level.Spawn;
import dev.footwork.level.SphereGravity;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.Phase;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import java.util.List;
import org.assertj.core.data.Offset;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Ice, mud, belts and pads at several tick rates. Input changes only at whole tenths of a second, which the rates
 * share. Gravity is 20 m/s², and the walk reaches 5 m/s at 50 m/s², so after t seconds it has gone 5 t - 0.25 metres.
 */
@ParameterizedClass
@ValueSource(ints = {10, 30, 60, 240})
class SurfaceTest {
    private static final Offset<Double> A_MILLIMETRE = within(1e-3);
    private static final Surface ICE = new Surface(0.1, 1, Vectors.ZERO, Vectors.ZERO);
    private static final Surface MUD = new Surface(1, 0.4, Vectors.ZERO, Vectors.ZERO);

    /** Of the jump of 1.2 m. */
    private static final double FLIGHT_SECONDS = 2 * Math.sqrt(2 * 1.2 / 20);

    @Parameter
    int rate;

    @Test
    void iceMultipliesAccelerationAndBraking() {
        Puppet puppet = on(everywhere(ICE)).go(0).play(0.6);
        assertThat(puppet.distance()).isCloseTo(5 * 0.6 * 0.6 / 2, A_MILLIMETRE);
        assertThat(puppet.stop().play(2).distance()).isCloseTo(0.9 + 3 * 3 / (2 * 5.0), A_MILLIMETRE);
    }

    /** The stick is let go at 4.75 m. Plain ground takes 2 a d = 10 from the squared speed, and the ice the rest. */
    @Test
    void brakingChangesAtTheVeryEdgeOfIce() {
        Puppet puppet = on(Scenery.floor().band(4.85, 50, ICE)).go(0).play(1);
        assertThat(puppet.stop().play(2).distance()).isCloseTo(4.85 + (25 - 10) / (2 * 5.0), A_MILLIMETRE);
    }

    @ParameterizedTest
    @CsvSource({"walk.model=drag walk.drag=10", "walk.model=smoothed walk.changeRate=10"})
    void iceSlowsTheRateOfAnEasingWalk(String model) {
        assertThat(on(everywhere(ICE), model).go(0).play(1).state.speed())
                .isCloseTo(5 * (1 - Math.exp(-1)), within(1e-6));
    }

    @Test
    void iceWeakensBothThePushAndTheFrictionOfARigidBody() {
        Puppet puppet = on(everywhere(ICE), "walk.model=force walk.friction=0.5");
        assertThat(puppet.go(0).play(1).state.speed()).isCloseTo(0.1 * (50 - 0.5 * 20), within(1e-6));
    }

    /** Mud is reached after 0.45 s. Slowing by 3 m/s at 50 m/s² gains 0.09 m over walking at 2 m/s from there. */
    @Test
    void mudLowersTheTopSpeed() {
        Puppet puppet = on(Scenery.floor().band(2, 50, MUD)).go(0).play(2);
        assertThat(puppet.distance()).isCloseTo(2 + 2 * 1.55 + 0.09, A_MILLIMETRE);
    }

    @Test
    void theLaterOfTwoFlushSurfacesWins() {
        assertThat(on(everywhere(ICE).band(-9, 9, MUD)).state.body.surface).isEqualTo(MUD);
    }

    @Test
    void aSurfaceUnderTheFloorDoesNothing() {
        Puppet puppet = on(Scenery.floor().patch(Shapes.box(v(-9, -1, -9), v(9, -0.01, 9)), MUD));
        assertThat(puppet.go(0).play(1).distance()).isCloseTo(4.75, A_MILLIMETRE);
    }

    /** It takes 3 / 5 s to walk over, and in that time it carries 2 m/s to the side. */
    @Test
    void aBeltCarriesForAsLongAsItIsCrossed() {
        Puppet puppet = on(Scenery.floor().band(2, 5, belt(2, 0, 0))).go(0).play(2);
        assertThat(puppet.feet().distance(1.2, 0, -9.75)).isLessThan(1e-3);
    }

    @Test
    void aBeltTakesAnIdlerUpASlopeAtItsLevelSpeed() {
        Scenery slope = Scenery.empty().patch(Shapes.ramp(v(-9, -5, -10), v(9, 5, 10)), belt(0, 0, -2));
        double lift = 0.32 * (Math.sqrt(1.25) - 1);
        Puppet puppet = new Puppet(settings(), slope.build(), v(0, lift, 0))
                .alwaysGrounded()
                .play(2);
        assertThat(puppet.feet().distance(0, 2 + lift, -4)).isLessThan(1e-3);
        assertThat(puppet.state.verticalVelocity()).isCloseTo(1, within(1e-6));
    }

    @Test
    void aBeltThatOutrunsAWalkerHoldsItAtTheEdge() {
        Puppet puppet = on(Scenery.floor().band(2, 9, belt(0, 0, 7))).go(0).play(1);
        puppet.always(it -> assertThat(it.distance()).isCloseTo(2, within(5.0 / rate / 128 + 2e-4)))
                .play(0.5);
    }

    @ParameterizedTest
    @CsvSource({"none, exact", "initial, exact", "permanent, exact", "locked, exact", "permanent, jumpThenGravity"})
    void aBeltIsLeftAndLandedOnAsAPlatformIs(String transfer, String integration) {
        String[] changes = {"platform.transfer=" + transfer, "timing.integration=" + integration};
        Puppet onBelt = on(everywhere(belt(3, 0, 0)), changes);
        Puppet onPlatform = on(Scenery.empty().gliding(v(-50, -1, -50), v(50, 0, 50), v(3, 0, 0)), changes);
        for (Puppet puppet : List.of(onBelt, onPlatform)) {
            puppet.go(0).play(0.5).press().play(0.3).stop().play(1.2);
        }
        assertThat(onBelt.feet().distance(onPlatform.feet())).isLessThan(1e-3);
    }

    @ParameterizedTest
    @CsvSource({"none, 0", "permanent, 1"})
    void aJumpOnABeltKeepsWhatTheTransferSays(String transfer, int kept) {
        Puppet puppet = on(everywhere(belt(3, 0, 0)), "platform.transfer=" + transfer);
        assertThat(puppet.press().play(1).feet().x()).isCloseTo(3 * (1 - (1 - kept) * FLIGHT_SECONDS), A_MILLIMETRE);
    }

    @Test
    void aBeltOnAPlatformAddsToIt() {
        Mesh deck = Shapes.box(v(-9, -1, -9), v(9, 0, 9));
        Puppet puppet = on(Scenery.empty().moving(deck, Scenery.glide(v(1, 0, 0), 9), belt(0, 0, -2)));
        assertThat(puppet.play(0.5).press().play(1.5).feet().distance(2, 0, -4)).isLessThan(1e-3);
    }

    @Test
    void aSteppedSmoothedWalkDoesNotTakeTheBeltsSpeedForItsOwn() {
        Puppet puppet = on(everywhere(belt(0, 0, -3)), "walk.model=smoothed timing.integration=jumpThenGravity");
        assertThat(puppet.play(1).distance()).isCloseTo(3, A_MILLIMETRE);
        assertThat(puppet.go(0).play(2).madeSpeed()).isCloseTo(8, A_MILLIMETRE);
    }

    /** The pad is reached after 0.45 s, and the flight is looked at 0.55 s later. */
    @ParameterizedTest
    @ValueSource(strings = {"legs.model=rigid", "legs.model=spring", "legs.model=spring jump.model=crouch"})
    void aPadThrowsFromItsEdge(String legs) {
        Puppet puppet = on(Scenery.floor().band(2, 3, pad(1, 12, -4)), legs, "walk.airAcceleration=0");
        puppet.go(0).play(1);
        assertThat(puppet.feet().distance(0.55, 12 * 0.55 - 10 * 0.55 * 0.55, -2 - 4 * 0.55))
                .isLessThan(1e-3);
        assertThat(puppet.play(0.3).highestFeet()).isCloseTo(12 * 12 / 40.0, A_MILLIMETRE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"approach", "smoothed", "force", "drag"})
    void noWalkBrakesAThrow(String model) {
        Puppet puppet = on(Scenery.floor().band(-1, 1, pad(0, 12, -4)), "walk.model=" + model);
        assertThat(puppet.play(1).distance()).isCloseTo(4, A_MILLIMETRE);
    }

    /** The drop of 0.9 m takes 0.3 s, and each flight 2 v / g. */
    @Test
    void aPadThrowsAtEveryLanding() {
        Puppet puppet = new Puppet(settings(), everywhere(pad(0, 7.3, 0)).build(), v(0, 0.9, 0)).play(2);
        assertThat(puppet.times(TickEvent.LIFT_OFF).stream()
                        .mapToDouble(time -> time)
                        .toArray())
                .containsExactly(new double[] {0.3, 1.03, 1.76}, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({
        "jump.hold=cut jump.airJumps=2",
        "jump.hold=sustain jump.coyoteTime=0.3",
        "jump.hold=lighten legs.model=spring jump.model=crouch",
        "jump.hold=cut timing.integration=jumpThenGravity ground.probe=overlap",
        "jump.hold=sustain timing.integration=gravityThenJump ground.probe=cast legs.model=spring"
    })
    void theJumpButtonNeitherCutsNorAddsToAThrow(String changes) {
        Level level = everywhere(pad(0, 12, 0)).build();
        Puppet idle = new Puppet(settings(changes), level, v(0, 0.6, 0)).until(SurfaceTest::wasThrown);
        Puppet masher = new Puppet(settings(changes), level, v(0, 0.6, 0)).until(SurfaceTest::wasThrown);
        while (masher.state.verticalVelocity() > 0) {
            masher.press().tick().release().tick();
            idle.tick().tick();
            if (masher.state.phase == Phase.RISE) {
                assertThat(masher.feet()).isEqualTo(idle.feet());
            }
        }
        assertThat(idle.feet().y()).isGreaterThan(2);
    }

    /** Gravity acts before each move, so n ticks rise v n dt - g dt² n (n + 1) / 2. */
    @ParameterizedTest
    @ValueSource(strings = {"jumpThenGravity", "gravityThenJump"})
    void aSteppedThrowStartsWithTheNextTick(String integration) {
        Level level = everywhere(pad(0, 12, 0)).build();
        Puppet puppet = new Puppet(settings("timing.integration=" + integration), level, v(0, 0.7, 0));
        assertThat(puppet.until(SurfaceTest::wasThrown).play(0.5).feet().y())
                .isCloseTo(6 - 10 * 0.5 * (0.5 + 1.0 / rate), A_MILLIMETRE);
    }

    @Test
    void aPadEndsADash() {
        Puppet puppet = on(Scenery.floor().band(1, 2, pad(0, 12, 0)), "dash.distance=4");
        assertThat(puppet.tap(Button.DASH).play(0.9).highestFeet()).isCloseTo(3.6, A_MILLIMETRE);
    }

    @Test
    void aLevelLaunchBoostsOnceAndKeepsTheFeetDown() {
        Puppet puppet = on(everywhere(pad(0, 0, -20))).alwaysGrounded().play(1);
        assertThat(puppet.distance()).isCloseTo(20 * 20 / (2 * 50.0), A_MILLIMETRE);
    }

    @Test
    void aPadOnAPlanetThrowsAsOnAFloor() {
        Solid globe = CurvedSolids.globe(v(0, -12, 0), 12);
        Solid pad = new Solid(Shapes.box(v(-1, -1, -1), v(1, 0, 1)), Solid.Scenery.BLOCK, true).with(pad(0, 12, -4));
        Level planet =
                new Level("Planet", Spawn.ORIGIN, new SphereGravity(v(0, -12, 0)), List.of(globe, pad), Features.NONE);
        assertThat(new Puppet(settings(), planet).play(1).highestFeet()).isCloseTo(3.6, within(0.01));
    }

    @ParameterizedTest
    @ValueSource(strings = {"approach", "smoothed", "force", "drag"})
    void aRunOverEverySurfaceIsTheSameAtAnyRateAndWithAnyUp(String model) {
        Scenery scenery = Scenery.floor()
                .band(1, 3, ICE)
                .band(3, 4, MUD)
                .band(4, 6, belt(1, 0, -2))
                .band(7, 8, pad(0, 8, -2))
                .band(9, 30, ICE);
        Matrix4d turn = new Matrix4d().rotateXYZ(1, 2, 0.5);
        Puppet reference = on(scenery, "walk.model=" + model, "timing.tickRate=1000");
        Level turned = scenery.build(turn);
        Puppet puppet = new Puppet(settings("walk.model=" + model), turned, turned.spawn());
        for (Puppet each : List.of(reference, puppet)) {
            each.go(0).play(3.5).stop().play(1);
        }
        assertThat(reference.distance()).isGreaterThan(9);
        assertThat(puppet.feet().distance(turn.transformPosition(new Vector3d(reference.feet()))))
                .isLessThan(1e-3);
    }

    private static boolean wasThrown(Puppet puppet) {
        return !puppet.times(TickEvent.LIFT_OFF).isEmpty();
    }

    private static Surface belt(double x, double y, double z) {
        return new Surface(1, 1, v(x, y, z), Vectors.ZERO);
    }

    private static Surface pad(double x, double y, double z) {
        return new Surface(1, 1, Vectors.ZERO, v(x, y, z));
    }

    private static Scenery everywhere(Surface surface) {
        return Scenery.floor().band(-100, 100, surface);
    }

    private Settings settings(String... changes) {
        return Tuning.change(
                Tuning.of("timing.tickRate=" + rate, "walk.acceleration=50 walk.deceleration=50"), changes);
    }

    private Puppet on(Scenery scenery, String... changes) {
        return new Puppet(settings(changes), scenery);
    }
}
