package dev.footwork.motor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.footwork.geometry.Angles;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.Button;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WalkTest {
    private static final double EXACT = 1e-6;

    @ParameterizedTest
    @CsvSource({
        // Approach: 2 s at 5 m/s less v^2 / 2a, and then v^2 / 2d.
        "walk.model=approach, 9.6875, 0.25",
        // Exponential at rate r: less v / r, and then v / r.
        "walk.model=smoothed, 9.5, 0.5",
        "walk.model=drag, 9.583333, 0.416667",
        // Friction is 8 m/s^2, which leaves 32 of the push.
        "walk.model=force, 9.609375, 1.5625"
    })
    void startsAndStopsTheSameAtAnyRate(String model, double distance, double stoppingDistance) {
        for (int rate : new int[] {30, 60, 240}) {
            Puppet puppet = new Puppet(Tuning.of(model, "timing.tickRate=" + rate))
                    .go(0)
                    .play(2);
            assertThat(puppet.state.speed()).isCloseTo(5, within(EXACT));
            assertThat(puppet.distance()).isCloseTo(distance, within(1e-5));
            assertThat(puppet.stop().play(3).distance()).isCloseTo(distance + stoppingDistance, within(1e-5));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "'', 1, 1, 5",
        "'', 0, 0.5, 2.5",
        "walk.stickExponent=2, 0, 0.5, 1.25",
        "walk.analogStick=false walk.stickExponent=2, 0.1, 0.1, 5",
        "walk.analogStick=false, 0, 0, 0",
        "turn.model=look walk.backwardFactor=0.5, 0, -1, 2.5",
        "turn.model=look walk.backwardFactor=0.5, 1, 0, 3.75"
    })
    void theStickSetsTheSpeed(String change, double right, double forward, double speed) {
        assertThat(new Puppet(Tuning.of(change)).stick(right, forward).play(1).madeSpeed())
                .isCloseTo(speed, within(EXACT));
    }

    @ParameterizedTest
    @CsvSource({"exact, false", "exact, true", "jumpThenGravity, false", "jumpThenGravity, true"})
    void aWalkThatDoesNotCoastStopsDeadAndStartsAgainFromRest(String integration, boolean inAir) {
        Settings settings = Tuning.of("walk.model=smoothed walk.coasts=false timing.integration=" + integration);
        Puppet puppet = new Puppet(settings).go(0).play(1);
        if (inAir) {
            puppet.press().play(0.1);
        }
        double released = puppet.distance();
        assertThat(puppet.stop().tick().distance()).isCloseTo(released, within(EXACT));
        assertThat(puppet.state.body.isGrounded()).isEqualTo(!inAir);
        assertThat(puppet.go(0).tick().state.speed())
                .isCloseTo(new Puppet(settings).go(0).tick().state.speed(), within(EXACT));
    }

    @Test
    void sprintHasItsOwnTopSpeed() {
        Puppet puppet = new Puppet(Settings.DEFAULTS).go(0);
        puppet.input.buttons.setHeld(Button.SPRINT, true);
        assertThat(puppet.play(1).madeSpeed()).isCloseTo(8, within(EXACT));
    }

    @ParameterizedTest
    @CsvSource({"approach, 3", "force, 0", "drag, 0", "smoothed, 4.323324"})
    void eachModelHasItsOwnAirControl(String model, double speed) {
        assertThat(new Puppet(Tuning.of("walk.model=" + model))
                        .press()
                        .tick()
                        .go(0)
                        .play(0.2)
                        .state
                        .speed())
                .isCloseTo(speed, within(EXACT));
    }

    @Test
    void aForceCanSteerAtTopSpeedAndAWeakStickMovesNothing() {
        Puppet puppet = new Puppet(Tuning.of("walk.model=force")).go(0).play(1).go(45);
        puppet.always(it -> assertThat(it.state.speed()).isCloseTo(5, within(EXACT)))
                .play(2);
        assertThat(Angles.atan2(-puppet.madeVelocity().x, -puppet.madeVelocity().z))
                .isCloseTo(45, within(0.01));
        new Puppet(Tuning.of("walk.model=force")).stick(0, 0.19).alwaysStill().play(1);
    }

    @Test
    void frictionHoldsAForceWalkerOnlyOnGentleSlopes() {
        Settings settings = Tuning.of("walk.model=force");
        Puppet.onSlope(settings, 20).alwaysStill().play(1);
        assertThat(Puppet.onSlope(settings, 30).play(1).state.body.velocity.length())
                .isCloseTo(20 * (Angles.sin(30) - 0.4 * Angles.cos(30)), within(EXACT));
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 240})
    void turnsTheSameAtAnyRate(int rate) {
        double lag = 2 / 0.12 * 0.1;
        assertThat(facingAfter("turn.model=smoothDamp", rate))
                .isCloseTo(90 - 90 * (1 + lag) * Math.exp(-lag), within(EXACT));
        assertThat(facingAfter("turn.model=blend", rate)).isCloseTo(90 - 90 * Math.pow(0.8, 5), within(EXACT));
        assertThat(facingAfter("turn.model=look", rate)).isZero();
    }

    @Test
    void turnsTheShorterWayRound() {
        new Puppet(Settings.DEFAULTS)
                .go(170)
                .play(2)
                .go(-170)
                .always(it -> assertThat(Math.abs(it.state.facing)).isGreaterThan(169.99))
                .play(1);
    }

    @Test
    void aBlendTurnsOnlyOnTheGroundWithTheStickWellOver() {
        Settings settings = Tuning.of("turn.model=blend");
        assertThat(new Puppet(settings).press().tick().go(90).play(0.5).state.facing)
                .isZero();
        assertThat(new Puppet(settings).stick(0.09, 0).play(0.5).state.facing).isZero();
    }

    private static double facingAfter(String model, int rate) {
        return new Puppet(Tuning.of(model, "timing.tickRate=" + rate))
                .stick(-1, 0)
                .play(0.1)
                .state
                .facing;
    }

    @Test
    void anExactWallBrakeSlowsTheSameAtAnyRate() {
        DoubleSummaryStatistics speeds = IntStream.of(60, 240, 1000)
                .mapToDouble(rate -> new Puppet(
                                Tuning.of("walk.wallBraking=true timing.tickRate=" + rate),
                                Scenery.floor().ledge(1, 3))
                        .go(45)
                        .play(3)
                        .madeSpeed())
                .summaryStatistics();
        assertThat(speeds.getMax())
                .isLessThan(0.9 * 5 * Angles.sin(45))
                .isCloseTo(speeds.getMin(), withinPercentage(5));
    }
}
