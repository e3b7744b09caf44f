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

/** A dash of 4 m in 0.25 s goes at 16 m/s, and ends inside a tick at most of the rates. */
class DashTest extends AtAnyRate {
    @Override
    String move() {
        return "dash.distance=4 dash.time=0.25 dash.exitFactor=0 dash.cooldown=0.32 walk.airAcceleration=0";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "walk.model=approach",
                "walk.model=smoothed",
                "walk.model=force",
                "walk.model=drag",
                "jump.model=crouch",
                "gravity.airDrag=2",
                "timing.integration=jumpThenGravity",
                "timing.integration=gravityThenJump walk.model=smoothed ground.probe=overlap"
            })
    void itCoversItsDistanceAlongTheFacing(String change) {
        assertThat(on(Scenery.floor(), change).tap(Button.DASH).play(1).distance())
                .isCloseTo(4, EXACTLY);
    }

    @Test
    void itFollowsTheStickOfItsFirstMomentOnly() {
        Puppet puppet = on(Scenery.floor()).stick(1, 0).tap(Button.DASH).play(0.1);
        assertThat(puppet.stick(0, 1).play(0.1).move()).isEqualTo(MoveKind.DASH);
        assertThat(puppet.stop().play(1).feet().distance(4, 0, 0)).isCloseTo(0, EXACTLY);
    }

    @Test
    void itEndsWithItsShareOfTheSpeed() {
        Puppet puppet =
                on(Scenery.floor(), "dash.exitFactor=0.5").tap(Button.DASH).play(1);
        assertThat(puppet.distance()).isCloseTo(4 + 8 * 8 / (2 * 50.0), EXACTLY);
    }

    @Test
    void inTheAirItKeepsItsHeightAndThenFallsFromRest() {
        Puppet puppet =
                droppedFrom(50, Scenery.floor()).play(0.5).tap(Button.DASH).play(1);
        assertThat(puppet.feet().y()).isCloseTo(50 - GRAVITY * (0.5 * 0.5 + 0.75 * 0.75) / 2, EXACTLY);
        assertThat(puppet.distance()).isCloseTo(4, EXACTLY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"legs.model=rigid", "legs.model=spring"})
    void itCrossesAGapAtTheHeightOfTheFloor(String legs) {
        Scenery gap = Scenery.empty().box(v(-5, -1, -1), v(5, 0, 5)).box(v(-5, -1, -9), v(5, 0, -3.9));
        Puppet puppet = on(gap, legs).tap(Button.DASH).play(0.2);
        assertThat(puppet.feet().y()).isCloseTo(0, A_MILLIMETRE);
        assertThat(puppet.play(1).feet().distance(0, 0, -4)).isCloseTo(0, A_MILLIMETRE);
    }

    /** The round foot meets the ramp r tan(10°) early, and the rest of the 4 m is along the slope. */
    @Test
    void itsDistanceIsAlongTheGround() {
        double level = 1 - RADIUS * Angles.tan(10);
        Puppet puppet = on(Scenery.floor().ramp(1, 20, 3)).tap(Button.DASH).play(1);
        assertThat(puppet.feet().y()).isCloseTo((4 - level) * Angles.sin(20), A_MILLIMETRE);
    }

    @Test
    void airDashesComeBackOnLanding() {
        Puppet puppet = droppedFrom(30, Scenery.floor(), "dash.airDashes=2");
        for (int presses = 0; presses < 3; presses++) {
            puppet.tap(Button.DASH).play(0.6);
        }
        assertThat(puppet.untilGrounded().distance()).isCloseTo(8, EXACTLY);
        assertThat(puppet.press().play(0.2).tap(Button.DASH).play(1).distance()).isCloseTo(12, EXACTLY);
    }

    @Test
    void aPressJustBeforeTheCooldownEndsDashesAsItEnds() {
        Puppet puppet =
                on(Scenery.floor()).tap(Button.DASH).play(0.5).tap(Button.DASH).play(0.2);
        assertThat(puppet.distance()).isCloseTo(4 + 16 * (0.7 - 0.25 - 0.32), EXACTLY);
    }

    @Test
    void aPressLongBeforeThatIsForgotten() {
        Puppet puppet =
                on(Scenery.floor()).tap(Button.DASH).play(0.3).tap(Button.DASH).play(1);
        assertThat(puppet.distance()).isCloseTo(4, EXACTLY);
    }

    @Test
    void withNoAirDashesAPressWaitsForTheLanding() {
        Puppet puppet = droppedFrom(1, Scenery.floor(), "dash.airDashes=0")
                .play(0.2)
                .tap(Button.DASH)
                .play(0.2);
        assertThat(puppet.distance()).isCloseTo(16 * (0.4 - Math.sqrt(2 / GRAVITY)), EXACTLY);
    }

    @Test
    void aJumpCutsItShortAndKeepsTheExitSpeed() {
        Puppet puppet = on(Scenery.floor(), "dash.exitFactor=0.5")
                .tap(Button.DASH)
                .play(0.1)
                .press()
                .play(0.5);
        assertThat(puppet.distance()).isCloseTo(16 * 0.1 + 8 * 0.5, EXACTLY);
        assertThat(puppet.highestFeet()).isCloseTo(APEX, EXACTLY);
    }

    @Test
    void onAPlatformItIsRelativeToThePlatform() {
        Scenery barge = Scenery.empty().gliding(v(-9, -1, -9), v(9, 0, 9), v(2, 1, 0));
        assertThat(on(barge).tap(Button.DASH).play(1).feet().distance(2, 1, -4)).isCloseTo(0, EXACTLY);
    }

    @Test
    void theFastestDashStopsAtAThinWall() {
        Scenery sheet = Scenery.floor().face(v(-9, 0, -3), v(9, 0, -3), v(9, 9, -3), v(-9, 9, -3));
        Puppet puppet = droppedFrom(2, sheet, "dash.distance=100 dash.time=0.1")
                .tap(Button.DASH)
                .play(1);
        assertThat(puppet.distance()).isCloseTo(3 - RADIUS, A_MILLIMETRE);
    }
}
