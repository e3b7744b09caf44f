package dev.footwork.motor.moves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.level.Level;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.state.Button;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Tuning;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Moves in a gravity that bends keep their altitude, as they keep their height on a flat floor. */
class OnAPlanetTest {
    private static final Level PLANET = BuiltInLevel.PLANET.level();

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 240})
    void anAirDashFollowsTheCurve(int rate) {
        Puppet puppet = new Puppet(Tuning.of("dash.distance=4 dash.time=0.5 timing.tickRate=" + rate), PLANET);
        double from = puppet.press().play(0.3).tap(Button.DASH).tick().height();
        Vector3d up = new Vector3d(puppet.state.body.up);
        assertThat(puppet.play(0.4).height()).isCloseTo(from, within(1e-3));
        assertThat(puppet.state.body.up.angle(up)).isGreaterThan(0.1);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 240})
    void aGlideSinksAtItsSpeed(int rate) {
        Puppet puppet = new Puppet(Tuning.of("glide.fallSpeed=0.5 timing.tickRate=" + rate), PLANET);
        double from = puppet.go(0).press().play(1).height();
        assertThat(puppet.play(1).height()).isCloseTo(from - 0.5, within(1e-3));
    }
}
