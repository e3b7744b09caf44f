package dev.footwork.motor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motor.state.TickEvent;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

/** Godot's template and Kenney's kit against the sums of their rules. GodotTemplatesTest plays them in Godot. */
class TemplatePresetsTest {
    private static final double TICK = 1 / 60.0;
    private static final Offset<Double> ROUNDING = within(1e-4);

    @Test
    void godotsJumpLeavesAtFullSpeedAndLastsFiftySevenTicks() {
        Puppet puppet = new Puppet(Tuning.preset("godot-template")).press();
        for (int n = 1; n < 57; n++) {
            assertThat(puppet.tick().height()).isCloseTo((4.5 - 9.8 * TICK * (n - 1) / 2) * n * TICK, ROUNDING);
        }
        assertThat(puppet.tick().state.body.isGrounded()).isTrue();
    }

    @Test
    void godotsWalkStartsTurnsAndStopsAtOnceEvenInTheAir() {
        Puppet puppet = new Puppet(Tuning.preset("godot-template"));
        assertThat(puppet.stick(0, 0.3).tick().madeVelocity().z).isCloseTo(-5, ROUNDING);
        assertThat(puppet.press().play(0.2).stick(0, -1).tick().madeVelocity().z)
                .isCloseTo(5, ROUNDING);
        assertThat(puppet.stop().tick().madeSpeed()).isCloseTo(0, ROUNDING);
    }

    @Test
    void kenneysWalkClosesASixthOfItsGapInEachTickEvenInTheAir() {
        Puppet puppet = new Puppet(Tuning.preset("kenney-platformer")).go(0);
        for (int n = 1; n < 50; n++) {
            assertThat((n == 4 ? puppet.press() : puppet).tick().madeSpeed())
                    .isCloseTo(250 * TICK * (1 - Math.pow(5 / 6.0, n)), ROUNDING);
        }
    }

    /** Each rises for 16 ticks, by (7 - 25 x 8.5 / 60) x 16 / 60. */
    @Test
    void kenneysTwoJumpsAreEqualAndBothSurviveAnEdge() {
        Scenery cliff = Scenery.empty().box(Scenery.v(-1, -1, -1), Scenery.v(1, 0, 1));
        Puppet puppet = new Puppet(Tuning.preset("kenney-platformer"), cliff)
                .go(0)
                .untilAirborne()
                .play(0.5);
        for (int jump = 0; jump < 2; jump++) {
            double start = puppet.height();
            assertThat(puppet.press().play(16 * TICK).height() - start).isCloseTo(0.92222, ROUNDING);
        }
        assertThat(puppet.press().tick().times(TickEvent.LIFT_OFF)).hasSize(2);
    }
}
