package dev.footwork.motor;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.level.Volume;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.mover.Support;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class SwimTest {
    /** The lift equals the weight with 1 / 1.3 of the 1.8 m body under water. */
    private static final double FLOATING = -1.8 / 1.3;

    @ParameterizedTest
    @CsvSource({"10, 1.3", "60, 1.3", "240, 1.3", "60, 2.5"})
    void aBodyFloatsWhereItsLiftEqualsItsWeight(int rate, double buoyancy) {
        Settings settings = Tuning.of("timing.tickRate=" + rate, "swim.buoyancy=" + buoyancy);
        Puppet puppet = new Puppet(settings, sea().build(), v(0, 2, 0)).play(12);
        assertThat(puppet.support()).isEqualTo(Support.WATER);
        assertThat(puppet.feet().y()).isCloseTo(-1.8 / buoyancy, within(1e-4));
    }

    /** From rest, v = 2.5 (1 - exp(-3 t)); under water the lift adds (1.3 - 1) 20 / 3 = 2 m/s upward. */
    @ParameterizedTest
    @ValueSource(ints = {10, 30, 60, 240})
    void aSwimmerGoesAlongTheLookAtAnyRate(int rate) {
        Puppet puppet = new Puppet(Tuning.of("timing.tickRate=" + rate), sea().build(), v(0, -20, 0)).go(90);
        puppet.input.pitch = 30;
        double seconds = 2 - (1 - Math.exp(-6)) / 3;
        Vector3d expected =
                v(-2.5 * Math.cos(Math.PI / 6), 2 - 1.25, 0).mul(seconds).add(0, -20, 0);
        assertThat(puppet.play(2).feet().distance(expected)).isLessThan(1e-5);
    }

    @Test
    void aHeavyBodySinksAndSwimsAlongTheBottom() {
        Scenery pool = Scenery.floor().volume(Volume.Kind.WATER, v(-99, 0, -99), v(99, 5, 99));
        Puppet puppet = new Puppet(Tuning.of("swim.buoyancy=0.5"), pool.build(), v(0, 3, 0))
                .go(0)
                .play(6);
        assertThat(puppet.support()).isEqualTo(Support.WATER);
        assertThat(puppet.feet().y()).isCloseTo(0, within(1e-4));
        assertThat(puppet.madeSpeed()).isCloseTo(2.5, within(1e-3));
    }

    @Test
    void waterUnderTheChestIsWadedThrough() {
        Scenery ford = Scenery.floor().volume(Volume.Kind.WATER, v(-99, 0, -99), v(99, 1.2, 99));
        assertThat(new Puppet(Settings.DEFAULTS, ford)
                        .go(0)
                        .alwaysGrounded()
                        .play(2)
                        .madeSpeed())
                .isCloseTo(5, within(1e-6));
    }

    @ParameterizedTest
    @FieldSource("dev.footwork.files.Library#PRESETS")
    void aBeachLeadsInAndOutWithoutFlicker(String preset) {
        Puppet puppet = new Puppet(Tuning.preset(preset), sea().slope(12).build(), v(0, 0.1, 0)).untilGrounded();
        List<Support> seen = new ArrayList<>(List.of(Support.GROUND));
        puppet.always(it -> {
            if (it.support() != Support.AIR && it.support() != seen.get(seen.size() - 1)) {
                seen.add(it.support());
            }
        });
        puppet.go(180).until(it -> it.distance() < -14).go(0).until(it -> it.distance() > 1);
        assertThat(seen).containsExactly(Support.GROUND, Support.WATER, Support.GROUND);
    }

    @ParameterizedTest
    @FieldSource("dev.footwork.files.Library#PRESETS")
    void aJumpAtTheSurfaceClimbsOnToTheBank(String preset) {
        Scenery pool = sea().box(v(-9, -9, -99), v(9, 0.4, -2));
        Puppet puppet = new Puppet(Tuning.preset(preset), pool.build(), v(0, FLOATING, 0))
                .go(0)
                .play(6);
        assertThat(puppet.support()).isEqualTo(Support.WATER);
        assertThat(puppet.press().tick().release().play(4).feet().y()).isCloseTo(0.4, within(1e-3));
    }

    @Test
    void thatJumpClearsTheSurfaceByItsExitHeight() {
        Puppet puppet = new Puppet(Settings.DEFAULTS, sea().build(), v(0, FLOATING, 0))
                .play(1)
                .press()
                .play(1);
        assertThat(puppet.highestFeet() + FLOATING).isCloseTo(0.5, within(1e-3));
    }

    @Test
    void thereIsNoJumpUnderWater() {
        Puppet puppet = new Puppet(Tuning.of("jump.airJumps=2"), sea().build(), v(0, -20, 0))
                .press()
                .play(1);
        assertThat(puppet.times(TickEvent.LIFT_OFF)).isEmpty();
    }

    @ParameterizedTest
    @FieldSource("dev.footwork.files.Library#PRESETS")
    void swimmingUpwardStaysInTheWater(String preset) {
        Puppet puppet = new Puppet(Tuning.preset(preset), sea().build(), v(0, -4, 0)).go(0);
        puppet.input.pitch = -60;

        puppet.always(it -> assertThat(it.support()).isEqualTo(Support.WATER)).play(10);
    }

    private static Scenery sea() {
        return Scenery.empty().volume(Volume.Kind.WATER, v(-200, -50, -200), v(200, 0, 200));
    }
}
