package dev.footwork.motor.moves;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MoveKind;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.mover.Support;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LedgeGrabTest extends AtAnyRate {
    private static final double REACH = 1.3;
    private static final double CLIMB_SECONDS = 0.63;

    /** A pull-up ends with the body's axis a quarter of its radius past the edge. */
    private static final double ON_TOP = RADIUS + RADIUS / 4;

    private static final Scenery WALL = Scenery.floor().ledge(RADIUS, 2.4);

    @Override
    String move() {
        return "ledge.reach=1.3 ledge.climbTime=0.63";
    }

    @ParameterizedTest
    @CsvSource({"-0.005, true", "0.005, false"})
    void theHighestLedgeIsTheApexPlusTheReach(double beyond, boolean reached) {
        double top = APEX + REACH + beyond;
        Puppet puppet = on(Scenery.floor().ledge(RADIUS, top)).go(0).press().play(2);
        assertThat(puppet.feet().y()).isCloseTo(reached ? top : 0, A_MILLIMETRE);
    }

    @Test
    void itTakesHoldAtTheApexAndStandsOnTopAfterTheClimbTime() {
        Puppet puppet = on(WALL).go(0).press().play(0.4);
        assertThat(puppet.move()).isEqualTo(MoveKind.LEDGE);
        assertThat(puppet.play(1).times(TickEvent.TOUCH_DOWN).get(0)).isCloseTo(RISE_SECONDS + CLIMB_SECONDS, EXACTLY);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jump.airJumps=1",
                "legs.model=spring",
                "gravity.airDrag=0.2",
                "walk.model=smoothed",
                "walk.model=force",
                "timing.integration=gravityThenJump ground.probe=overlap",
                "timing.integration=jumpThenGravity ground.probe=cast"
            })
    void withNoInputItHangsAndAJumpPullsUp(String change) {
        Puppet puppet = droppedFrom(1.2, WALL, change).go(0).play(0.1).stop().play(0.1);
        double hanging = puppet.feet().y();
        assertThat(puppet.play(2).feet().y()).isCloseTo(hanging, EXACTLY);
        assertThat(puppet.tap(Button.JUMP).play(2).feet().distance(0, 2.4, -ON_TOP))
                .isCloseTo(0, A_MILLIMETRE);
    }

    @Test
    void aCrouchJumpCatchesALedgeToo() {
        assertThat(on(Scenery.floor().ledge(RADIUS, 2), "jump.model=crouch")
                        .go(0)
                        .press()
                        .play(3)
                        .feet()
                        .y())
                .isCloseTo(2, A_MILLIMETRE);
    }

    /** The hands meet a wall 0.7 m away after sqrt(2 * 0.6 / 15) s, in the middle of a tick. */
    @Test
    void aFallIsCaughtAtTheMomentOfMeetingTheWall() {
        Puppet puppet =
                droppedFrom(10, Scenery.floor().ledge(RADIUS + 0.7, 10)).go(0).play(1);
        assertThat(puppet.times(TickEvent.TOUCH_DOWN).get(0))
                .isCloseTo(Math.sqrt(2 * 0.6 / 15) + CLIMB_SECONDS, within(1e-4));
    }

    @Test
    void pullingBackLetsGo() {
        assertThat(hanging().go(180).play(1).feet().y()).isCloseTo(0, EXACTLY);
    }

    @Test
    void duckingLetsGoThoughTheStickStillPresses() {
        assertThat(hanging().go(0).tap(Button.DUCK).play(1).feet().y()).isCloseTo(0, EXACTLY);
    }

    @Test
    void withNoPushTowardTheWallItDoesNotTakeHold() {
        assertThat(on(WALL).press()
                        .always(it -> assertThat(it.move()).isEqualTo(MoveKind.NONE))
                        .play(1)
                        .feet()
                        .y())
                .isCloseTo(0, EXACTLY);
    }

    @Test
    void aTopWithNoRoomToStandIsNotCaught() {
        Scenery lowRoof = Scenery.floor().ledge(RADIUS, 2).box(v(-9, 3.5, -9), v(9, 4, -RADIUS));
        Scenery narrowShelf = Scenery.floor().ledge(RADIUS, 2).ledge(RADIUS + 0.2, 9);
        for (Scenery scenery : List.of(lowRoof, narrowShelf)) {
            on(scenery)
                    .go(0)
                    .press()
                    .always(it -> assertThat(it.move()).isEqualTo(MoveKind.NONE))
                    .play(1);
        }
    }

    @Test
    void aLeaningWallIsClimbedToo() {
        Puppet puppet = on(Scenery.floor().ramp(RADIUS, 80, 2.3)).go(0).press().play(2);
        assertThat(puppet.feet().y()).isCloseTo(2.3, A_MILLIMETRE);
    }

    @Test
    void hoppingUpStairsCatchesNoStep() {
        Scenery stairs = Scenery.floor();
        for (int step = 1; step <= 60; step++) {
            stairs.ledge(1 + 0.3 * step, 0.2 * step);
        }
        Puppet puppet = on(stairs).go(0).always(it -> assertThat(it.move()).isEqualTo(MoveKind.NONE));
        for (int hops = 0; hops < 5; hops++) {
            puppet.press().play(0.6);
        }
    }

    @Test
    void aHoldGoesAlongWithAMovingLedge() {
        Scenery lift = Scenery.floor().gliding(v(-9, 0.5, -9), v(9, 2.4, -RADIUS), v(1, 0.5, 0));
        Puppet puppet = droppedFrom(1.5, lift)
                .go(0)
                .play(0.1)
                .stop()
                .play(0.9)
                .tap(Button.JUMP)
                .play(1);
        assertThat(puppet.support()).isEqualTo(Support.GROUND);
        assertThat(puppet.feet().y()).isCloseTo(2.4 + 1, A_MILLIMETRE);
        assertThat(puppet.feet().x()).isCloseTo(2, A_MILLIMETRE);
    }

    private Puppet hanging() {
        return droppedFrom(1.2, WALL).go(0).play(0.1).stop().play(0.5);
    }
}
