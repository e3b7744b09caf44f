package dev.footwork.motor.moves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.motor.state.MoveKind;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GlideTest extends AtAnyRate {
    /** A fall reaches the glide's 2 m/s after 0.1 s, and by then is 0.1 m behind a steady one. */
    private static final double HEAD_START = 0.1;

    @Override
    String move() {
        return "glide.fallSpeed=2 glide.speed=7 glide.acceleration=8";
    }

    @Test
    void aHeldJumpGlidesFromItsApex() {
        Puppet puppet = on(Scenery.floor()).press().play(0.3);
        assertThat(puppet.move()).isEqualTo(MoveKind.NONE);
        assertThat(puppet.play(0.5).move()).isEqualTo(MoveKind.GLIDE);
        assertThat(puppet.feet().y()).isCloseTo(APEX + HEAD_START - 2 * (0.8 - RISE_SECONDS), EXACTLY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"exact", "jumpThenGravity", "gravityThenJump"})
    void aFasterFallIsSlowedAtOnce(String integration) {
        Puppet puppet = droppedFrom(99, Scenery.floor(), "timing.integration=" + integration)
                .play(1);
        double from = puppet.feet().y();
        assertThat(from - puppet.press().play(2).feet().y()).isCloseTo(4, EXACTLY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"approach", "smoothed", "force", "drag"})
    void itSteersTowardItsOwnSpeed(String model) {
        Puppet puppet = droppedFrom(99, Scenery.floor(), "walk.model=" + model)
                .go(0)
                .press()
                .play(2);
        assertThat(puppet.distance()).isCloseTo(7 * 2 - 7 * 7 / (2 * 8.0), EXACTLY);
    }

    @Test
    void lettingGoFallsFreely() {
        Puppet puppet =
                droppedFrom(99, Scenery.floor()).press().play(1).release().play(1);
        assertThat(puppet.feet().y()).isCloseTo(99 + HEAD_START - 2 - (2 + GRAVITY / 2), EXACTLY);
    }

    @Test
    void aPressInTheAirIsAnAirJumpFirst() {
        Puppet puppet =
                droppedFrom(99, Scenery.floor(), "jump.airJumps=1").press().play(1);
        assertThat(puppet.feet().y()).isCloseTo(99 + APEX + HEAD_START - 2 * (1 - RISE_SECONDS), EXACTLY);
    }
}
