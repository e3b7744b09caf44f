package dev.footwork.workbench.model.spring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.testing.Tuning;
import org.junit.jupiter.api.Test;

class StandingJumpTest {
    @Test
    void theOvershootIsTheDipTimesTheDecayOfHalfASwing() {
        double ratio = 24 / (2 * Math.sqrt(400));
        StandingJump jump = StandingJump.of(Tuning.preset("impulse-soft", "legs.stiffness=400", "legs.damping=24"));
        double decay = Math.exp(-Math.PI * ratio / Math.sqrt(1 - ratio * ratio));
        double dip =
                jump.landing().samples().stream().mapToDouble(Dip.Sample::depth).reduce(0, Math::max);
        assertThat(jump.overshoot()).isCloseTo(decay * dip, within(1e-4));
        assertThat(jump.summary()).startsWith("Springy (0.60): overshoots");
    }

    /** The feet come down at about 7 m/s, and with a ratio of 0.1 the legs give about 0.7 of that back. */
    @Test
    void onlyLegsThatThrowTheFeetOffTheGroundAreBouncy() {
        StandingJump jump = StandingJump.of(Tuning.preset("impulse-soft", "legs.stiffness=400", "legs.damping=4"));
        assertThat(jump.summary()).startsWith("Bouncy (0.10)");
    }

    @Test
    void aLandingStartsWithStraightLegsAndCriticalOnesDoNotOvershoot() {
        StandingJump jump = StandingJump.of(Tuning.preset("crouch", "legs.stiffness=100", "legs.damping=20"));
        assertThat(jump.takeOff().samples().get(0).depth()).isZero();
        assertThat(jump.landing().samples().get(0).depth()).isCloseTo(-20.0 / 100, within(1e-9));
        assertThat(jump.summary()).startsWith("Critical (1.00): no overshoot, settles in");
    }

    @Test
    void aJumpThatStallsHasNoLanding() {
        StandingJump jump = StandingJump.of(Tuning.preset("crouch", "jump.pushOffDamping=40", "legs.damping=60"));
        assertThat(jump.summary()).isEqualTo("Sluggish (2.12): this jump has no landing");
    }
}
