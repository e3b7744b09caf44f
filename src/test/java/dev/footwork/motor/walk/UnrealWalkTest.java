package dev.footwork.motor.walk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import org.junit.jupiter.api.Test;

/** What has a closed form. UnrealTwinTest follows the stepped rule tick for tick. */
class UnrealWalkTest {
    /** Under v' = -(k v + b), the way from v to u is (v - u) / k - b ln((k v + b) / (k u + b)) / k^2. */
    @Test
    void theExactStartAndStopFollowTheirEquations() {
        Puppet puppet = new Puppet(Tuning.preset("unreal-template", "timing.integration=exact"));
        double start = puppet.go(0).play(1).distance();
        assertThat(start).isCloseTo(5 - 25 / (2 * 20.48), within(1e-4));
        assertThat(puppet.stop().play(1).distance() - start)
                .isCloseTo(4.9 / 16 - 20 * Math.log(100 / 21.6) / 256, within(1e-4));
        assertThat(puppet.state.speed()).isZero();
    }

    @Test
    void aRampLeavesTheLevelSpeedAsItIs() {
        new Puppet(Tuning.preset("unreal-template"), Scenery.floor().ramp(4, 40, 2))
                .go(0)
                .play(0.5)
                .always(it -> assertThat(it.state.speed()).isCloseTo(5, within(1e-9)))
                .alwaysGrounded()
                .until(it -> it.feet().y() > 1.99 && it.distance() > 8);
    }

    @Test
    void theFigureTurnsSteadilyWhileTheStickIsPushed() {
        Puppet puppet = new Puppet(Tuning.preset("unreal-template"));
        assertThat(puppet.go(-170).play(0.2).state.facing).isCloseTo(-100, within(1e-9));
        assertThat(puppet.stop().play(0.2).state.facing).isCloseTo(-100, within(1e-9));
        assertThat(puppet.go(170).play(0.2).state.facing).isCloseTo(170, within(1e-9));
    }
}
