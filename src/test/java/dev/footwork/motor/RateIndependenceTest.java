package dev.footwork.motor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.Phase;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** With exact integration, whatever happens inside a tick happens at its true time. */
@ParameterizedClass
@ValueSource(ints = {10, 30, 60, 1000})
class RateIndependenceTest {
    private static final double EXACT = 1e-6;

    @Parameter
    int rate;

    @Test
    void aLandingOrAHeadBumpCostsARunNoDistance() {
        for (Scenery scenery : List.of(Scenery.floor(), Scenery.floor().roof(2.7))) {
            Puppet puppet = new Puppet(settings("jump.height=1.05"), scenery)
                    .go(0)
                    .play(1)
                    .press()
                    .play(2);
            assertThat(puppet.distance()).isCloseTo(15 - 25 / 80.0, within(EXACT));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"jump.bufferTime=0.02", "jump.relaunch=true"})
    void aPressDoesNotOutliveItsBufferJustBecauseItsTickIsLong(String change) {
        assertThat(new Puppet(settings(change))
                        .press()
                        .play(0.6)
                        .press()
                        .play(2)
                        .times(TickEvent.LIFT_OFF))
                .hasSize(1);
    }

    /** The smoothing adds 10 (5 - v) and the drag takes 3 v, which balance at 50 / 13. */
    @Test
    void airDragSlowsASmoothedWalk() {
        Puppet puppet = new Puppet(settings("walk.model=smoothed gravity.airDrag=3 jump.height=30"))
                .go(0)
                .play(1)
                .press()
                .play(1);
        assertThat(puppet.state.speed()).isCloseTo(50 / 13.0, within(0.01));
    }

    @Test
    void frictionLetsGoWhileSpringLegsStraightenUnderAnImpulse() {
        Puppet puppet = new Puppet(settings("walk.model=force legs.model=spring legs.stiffness=50"))
                .go(0)
                .play(1)
                .press()
                .play(0.3);
        assertThat(puppet.state.speed()).isCloseTo(5, within(EXACT));
    }

    /** Undamped legs let go from twice their standing depth come to full stretch with no speed left. */
    @Test
    void legsThatOnlyJustStraightenDoNotLiftOff() {
        Puppet puppet = new Puppet(settings("jump.model=crouch jump.hold=sustain legs.travel=0.2"))
                .press()
                .alwaysGrounded()
                .play(3);
        assertThat(puppet.state.phase).isEqualTo(Phase.NONE);
    }

    @Test
    void aWaitingPressBecomesAnAirJumpAtTheMomentOfABounce() {
        Puppet puppet = new Puppet(
                settings("legs.model=spring legs.damping=0 jump.cooldown=5 jump.bufferTime=1 jump.airJumps=1"));
        // Undamped legs, met at sqrt(44) m/s with 0.1 m of sag to come, are straight again after this long.
        double contact = (Math.PI + 2 * Math.atan(0.1 * Math.sqrt(200 / 44.0))) / Math.sqrt(200);
        double bounce = puppet.press().play(0.7).times(TickEvent.TOUCH_DOWN).get(0) + contact;
        assertThat(puppet.press().play(0.4).state.verticalVelocity())
                .isCloseTo(Math.sqrt(48) - 20 * (1.1 - bounce), within(EXACT));
    }

    @Test
    void aBlendTurnsOnlyForThePartOfATickAfterLanding() {
        double onGround = 0.8 - 2 * Math.sqrt(0.12);
        Puppet puppet = new Puppet(settings("turn.model=blend"))
                .press()
                .play(0.1)
                .stick(-1, 0)
                .play(0.7);
        assertThat(puppet.state.facing).isCloseTo(90 - 90 * Math.pow(0.8, 50 * onGround), within(1e-4));
    }

    private Settings settings(String changes) {
        return Tuning.of(changes, "timing.tickRate=" + rate);
    }
}
