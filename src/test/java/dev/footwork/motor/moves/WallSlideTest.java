package dev.footwork.motor.moves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.motor.state.MoveKind;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WallSlideTest extends AtAnyRate {
    @Override
    String move() {
        return "wall.slideSpeed=2 walk.airAcceleration=10";
    }

    /** The wall is 1 m from the body, which gets within 2 cm of it after sqrt(2 * 0.98 / 10) s. */
    @Test
    void theFallIsCappedFromTheMomentOfMeetingTheWall() {
        double meeting = Math.sqrt(2 * 0.98 / 10);
        Puppet puppet = droppedFrom(50, wallAt(1)).go(0).play(2);
        assertThat(puppet.move()).isEqualTo(MoveKind.WALL_SLIDE);
        assertThat(puppet.feet().y()).isCloseTo(50 - GRAVITY * meeting * meeting / 2 - 2 * (2 - meeting), A_MILLIMETRE);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "1, 0", "1, 0.4", "0, -1"})
    void aStickThatDoesNotPressTowardTheWallFallsFreely(double right, double forward) {
        Puppet puppet = droppedFrom(50, wallAt(0)).stick(right, forward).play(1);
        assertThat(puppet.feet().y()).isCloseTo(50 - GRAVITY / 2, EXACTLY);
    }

    @Test
    void aRiseIsLeftAlone() {
        assertThat(on(wallAt(0)).go(0).press().play(1).highestFeet()).isCloseTo(APEX, EXACTLY);
    }

    @Test
    void itComesBeforeAGlide() {
        Puppet puppet =
                droppedFrom(50, wallAt(0), "glide.fallSpeed=1").go(0).press().play(1);
        assertThat(puppet.state.verticalVelocity()).isCloseTo(-2, EXACTLY);
    }

    private static Scenery wallAt(double gap) {
        return Scenery.floor().ledge(RADIUS + gap, 99);
    }
}
