package dev.footwork.motor.moves;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WallJumpTest extends AtAnyRate {
    private static final double UP_SPEED = Math.sqrt(2 * GRAVITY * 1.5);
    private static final Scenery WALL = Scenery.floor().ledge(RADIUS, 99);

    @Override
    String move() {
        return "wall.jumpHeight=1.5 wall.jumpSpeed=4 wall.lockTime=0.25 wall.coyoteTime=0.12 walk.airAcceleration=10";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jump.model=impulse",
                "jump.model=crouch",
                "jump.hold=cut",
                "jump.hold=sustain",
                "jump.airJumps=1",
                "gravity.apexScale=0.5 gravity.apexSpeed=2",
                "gravity.apexScale=0.5 gravity.apexSpeed=20"
            })
    void itRisesByItsHeight(String change) {
        assertThat(droppedFrom(50, WALL, change).tap(Button.JUMP).play(1).highestFeet())
                .isCloseTo(1.5, EXACTLY);
    }

    @Test
    void itLeavesAlongTheNormalAndIgnoresTheStickForTheLockTime() {
        Puppet puppet = droppedFrom(50, WALL).go(0).press().play(0.5);
        assertThat(puppet.feet().z()).isCloseTo(4 * 0.5 - 10 * 0.25 * 0.25 / 2, EXACTLY);
        assertThat(puppet.feet().x()).isCloseTo(0, EXACTLY);
    }

    @Test
    void itComesBeforeAnAirJumpAndLeavesThatForLater() {
        Puppet puppet = droppedFrom(50, WALL, "jump.airJumps=1")
                .press()
                .play(0.3)
                .press()
                .play(1);
        double secondPress = UP_SPEED * 0.3 - GRAVITY * 0.3 * 0.3 / 2;
        assertThat(puppet.highestFeet()).isCloseTo(secondPress + APEX, EXACTLY);
    }

    /** The body comes within 0.1 m of a wall 0.7 m away after sqrt(2 * 0.6 / 10) s. */
    @Test
    void aPressJustBeforeTheWallJumpsOnMeetingIt() {
        double meeting = Math.sqrt(2 * 0.6 / 10);
        Puppet puppet = droppedFrom(50, Scenery.floor().ledge(RADIUS + 0.7, 99))
                .go(0)
                .play(0.3)
                .press()
                .play(0.3);
        double flight = 0.6 - meeting;
        assertThat(puppet.feet().y())
                .isCloseTo(
                        50 - GRAVITY * meeting * meeting / 2 + UP_SPEED * flight - GRAVITY * flight * flight / 2,
                        A_MILLIMETRE);
    }

    /** Steering away, the body is out of reach after sqrt(2 * 0.1 / 10) = 0.14 s, and coyote time ends at 0.26 s. */
    @ParameterizedTest
    @CsvSource({"0.2, 1", "0.3, 0"})
    void aPressJustAfterLeavingTheWallStillJumps(double pressAt, int jumps) {
        Puppet puppet = droppedFrom(50, WALL).go(180).play(pressAt).press().play(0.2);
        assertThat(puppet.times(TickEvent.LIFT_OFF)).hasSize(jumps);
    }

    @Test
    void standingAtAWallGivesAPlainJump() {
        Puppet puppet = on(WALL).press().play(1);
        assertThat(puppet.highestFeet()).isCloseTo(APEX, EXACTLY);
        assertThat(puppet.distance()).isCloseTo(0, EXACTLY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wall.lockTime=0.25", "wall.lockTime=0"})
    void mashingDoesNotFlyUpOneWall(String lock) {
        Puppet puppet = droppedFrom(50, WALL, "wall.jumpSpeed=0.1 walk.airAcceleration=0", lock);
        for (int presses = 0; presses < 5; presses++) {
            puppet.tap(Button.JUMP).play(0.1);
        }
        assertThat(puppet.times(TickEvent.LIFT_OFF)).hasSizeLessThanOrEqualTo(2);
    }

    @Test
    void aMovingWallAddsItsVelocity() {
        Scenery lift = Scenery.floor().gliding(v(-9, 1, -9), v(9, 99, -RADIUS), v(3, 0, 0));
        Puppet puppet = droppedFrom(50, lift).press().play(0.2);
        assertThat(puppet.feet().x()).isCloseTo(3 * 0.2, EXACTLY);
    }
}
