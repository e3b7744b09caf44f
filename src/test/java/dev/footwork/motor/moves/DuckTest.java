package dev.footwork.motor.moves;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.geometry.Angles;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MoveKind;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DuckTest extends AtAnyRate {
    /** It is 1.2 m high inside, from 2 m to 4 m ahead. */
    private static final Scenery TUNNEL = Scenery.floor().box(v(-9, 1.2, -4), v(9, 3, -2));

    @Override
    String move() {
        return "duck.height=1 duck.speed=2 duck.slideDistance=4.3";
    }

    @Test
    void itWalksAtTheDuckSpeed() {
        Puppet puppet = on(Scenery.floor()).press(Button.DUCK).go(0).play(1);
        assertThat(puppet.distance()).isCloseTo(2 - 2 * 2 / (2 * 40.0), EXACTLY);
        assertThat(puppet.move()).isEqualTo(MoveKind.DUCK);
    }

    @Test
    void onlyADuckedBodyFitsUnderALowRoof() {
        assertThat(on(TUNNEL).go(0).play(3).distance()).isLessThan(2);
        assertThat(on(TUNNEL).press(Button.DUCK).go(0).play(3).distance()).isGreaterThan(5);
    }

    @Test
    void itStaysDownUntilThereIsRoomAndThenSpeedsUpAtOnce() {
        Puppet puppet = on(TUNNEL)
                .press(Button.DUCK)
                .go(0)
                .play(1.5)
                .release(Button.DUCK)
                .play(0.5);
        assertThat(puppet.move()).isEqualTo(MoveKind.DUCK);
        double clear = 4 + RADIUS;
        double upright = 3 - (clear + 0.05) / 2;
        assertThat(puppet.play(1).distance()).isCloseTo(clear + 5 * upright - 3 * 3 / (2 * 40.0), A_MILLIMETRE);
        assertThat(puppet.move()).isEqualTo(MoveKind.NONE);
    }

    @Test
    void duckingInTheAirDoesNotLiftTheFeet() {
        assertThat(on(Scenery.floor())
                        .press()
                        .play(0.1)
                        .press(Button.DUCK)
                        .play(1)
                        .highestFeet())
                .isCloseTo(APEX, EXACTLY);
    }

    /** From 8 m/s to 2 m/s over 4.3 m takes 0.86 s. */
    @ParameterizedTest
    @ValueSource(strings = {"approach", "smoothed", "drag"})
    void duckingAtASprintSlidesItsDistance(String model) {
        Puppet puppet = sprinting(on(Scenery.floor(), "walk.model=" + model));
        double from = puppet.distance();
        assertThat(puppet.press(Button.DUCK).play(0.8).move()).isEqualTo(MoveKind.DUCK_SLIDE);
        assertThat(puppet.play(0.2).distance() - from).isCloseTo(4.3 + 2 * (1 - 0.86), EXACTLY);
        assertThat(puppet.move()).isEqualTo(MoveKind.DUCK);
    }

    @Test
    void duckingAtAWalkDoesNotSlide() {
        assertThat(on(Scenery.floor()).go(0).play(1).press(Button.DUCK).tick().move())
                .isEqualTo(MoveKind.DUCK);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-10, 10})
    void aSlopeAddsItsShareOfGravity(double degrees) {
        Puppet puppet = sprinting(Puppet.onSlope(settings(), degrees))
                .press(Button.DUCK)
                .play(0.5);
        double braking = (8 * 8 - 2 * 2) / (2 * 4.3) + GRAVITY * Angles.sin(degrees);
        assertThat(puppet.state.body.velocity.length()).isCloseTo(8 - braking * 0.5, EXACTLY);
    }

    @Test
    void aDuckThatIsHeldInTheAirSlidesFromTheLanding() {
        Puppet puppet = sprinting(on(Scenery.floor()))
                .press()
                .play(0.1)
                .press(Button.DUCK)
                .play(0.9);
        double sliding = 1 - 2 * RISE_SECONDS;
        assertThat(puppet.state.speed()).isCloseTo(8 - sliding * 6 / 0.86, EXACTLY);
    }

    @Test
    void mashingGainsNoSpeed() {
        Puppet puppet = sprinting(on(Scenery.floor()))
                .always(it -> assertThat(it.state.speed()).isLessThan(8 + 1e-9));
        for (int presses = 0; presses < 9; presses++) {
            puppet.press(Button.DUCK).play(0.1).release(Button.DUCK).play(0.1);
        }
    }

    private static Puppet sprinting(Puppet puppet) {
        return puppet.press(Button.SPRINT).go(0).play(3);
    }
}
