package dev.footwork.motor;

import static dev.footwork.testing.Scenery.v;
import static dev.footwork.testing.Timings.forEveryPreset;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.level.Level;
import dev.footwork.level.Volume;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.SwimSettings;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.mover.Support;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Leaps from water, and water in pieces. */
class WaterSurfaceTest {
    private static final Level LAKE = lake(10).build();

    /** From rest, a swimmer has gone speed x (t - (1 - exp(-drag t)) / drag) after t seconds. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "swim.speed=0.5",
                "swim.drag=0.5",
                "swim.buoyancy=4",
                "jump.airJumps=2",
                "swim.exitHeight=1.5"
            })
    void mashingJumpIsNeverAheadOfSwimming(String change) {
        forEveryPreset(preset -> {
            Settings settings = Tuning.change(preset, change);
            double speed = settings.get(SwimSettings.SPEED);
            double drag = settings.get(SwimSettings.DRAG);
            Puppet puppet = afloat(settings, LAKE)
                    .always(it -> assertThat(it.distance())
                            .as("at %s s", it.time())
                            .isLessThan(speed * (it.time() + Math.expm1(-drag * it.time()) / drag) + 0.01));
            assertThat(mash(puppet.go(0), 10).times(TickEvent.LIFT_OFF)).isNotEmpty();
        });
    }

    @Test
    void norIsItFasterAlongAWallOrInTheShallows() {
        Level canal = lake(2.2).box(v(0.52, -9, -99), v(9, 9, 99)).build();
        forEveryPreset(settings ->
                assertThat(mash(afloat(settings, canal).go(0), 10).distance()).isLessThan(2.5 * 10 + 0.01));
    }

    /** The longest leap rises 2.3 m in 0.48 s, and falls 1.76 m in 0.42 s. Each end may add a tick. */
    @Test
    void aMasherSwimsBetweenLeaps() {
        double[] lastSwam = {0};
        Puppet puppet = afloat(Settings.DEFAULTS, LAKE).go(0).always(it -> {
            lastSwam[0] = it.support() == Support.WATER ? it.time() : lastSwam[0];
            assertThat(it.time() - lastSwam[0]).isLessThan(0.9 + 2 * it.tickSeconds());
        });
        assertThat(mash(puppet, 10).times(TickEvent.LIFT_OFF)).hasSizeGreaterThan(2);
    }

    @Test
    void aMasherStillGetsOutOnToTheBank() {
        Level pool = lake(10).box(v(-9, -9, -299), v(9, 0.4, -6)).build();
        forEveryPreset(settings -> {
            Puppet puppet = mash(afloat(settings, pool).go(0), 15);
            assertThat(puppet.stop().play(8).feet().y()).isCloseTo(0.4, within(1e-3));
        });
    }

    @ParameterizedTest
    @ValueSource(doubles = {2, 3, 4, 10})
    void everyBuoyancyComesToRestWhereLiftEqualsWeight(double buoyancy) {
        forEveryPreset(preset -> assertComesToRest(Tuning.change(preset, "swim.buoyancy=" + buoyancy), LAKE, -6));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gravity.fallScale=20",
                "gravity.acceleration=500",
                "timing.tickRate=10",
                "body.height=0.6",
                "swim.drag=1"
            })
    void soItDoesWithOtherSettingsAndInShallowWater(String change) {
        Settings settings = Tuning.of("swim.buoyancy=10", change);
        assertComesToRest(settings, LAKE, -6);
        assertComesToRest(settings, lake(1.3).build(), -1.3);
    }

    private static void assertComesToRest(Settings settings, Level level, double start) {
        Puppet puppet = new Puppet(settings, level, v(0, start, 0)).play(25);
        puppet.always(it -> {
                    assertThat(it.support()).isEqualTo(Support.WATER);
                    assertThat(it.feet().y()).isCloseTo(floating(settings), within(1e-3));
                })
                .play(1);
    }

    /** The swimmer comes up from the bottom along one seam and across another, and jumps whenever it may. */
    @ParameterizedTest
    @ValueSource(doubles = {-0.3, 0, 0.04})
    void waterInPiecesIsOneBodyOfWater(double gap) {
        Scenery tiles = Scenery.empty();
        double half = gap / 2;
        for (double[] layer : new double[][] {{-3 + half, 0}, {-10, -5 - half}, {-5 + half, -3 - half}}) {
            for (double[] x : new double[][] {{half, 99}, {-99, -half}}) {
                tiles.volume(Volume.Kind.WATER, v(x[0], layer[0], -99), v(x[1], layer[1], -4 - half));
                tiles.volume(Volume.Kind.WATER, v(x[0], layer[0], -4 + half), v(x[1], layer[1], 99));
            }
        }
        Level inPieces = tiles.build();
        forEveryPreset(settings -> {
            Puppet twin = new Puppet(settings, LAKE, v(0, -8, 0)).go(0);
            Puppet puppet = new Puppet(settings, inPieces, v(0, -8, 0)).go(0);
            puppet.always(it -> {
                assertThat(it.feet().distance(twin.press().tick().feet())).isLessThan(1e-9);
                assertThat(it.press().support()).isEqualTo(twin.support());
            });
            puppet.press().play(6);
        });
    }

    @Test
    void waterEndsAtItsSide() {
        Scenery block = Scenery.empty()
                .volume(Volume.Kind.WATER, v(-9, -9, -3), v(9, -1, 9))
                .volume(Volume.Kind.WATER, v(-9, -1, -3), v(9, 0, 9));
        Puppet puppet = afloat(Tuning.of("timing.tickRate=1000"), block.build()).go(0);

        assertThat(puppet.tick().untilAirborne().distance()).isCloseTo(3, within(0.003));
    }

    private static Puppet mash(Puppet puppet, double seconds) {
        while (puppet.time() < seconds - 0.2) {
            puppet.press().play(0.1).release().play(0.1);
        }
        return puppet;
    }

    /** It starts deep enough to swim. */
    private static Puppet afloat(Settings settings, Level level) {
        return new Puppet(settings, level, v(0, -settings.get(BodySettings.HEIGHT) / 1.3, 0));
    }

    private static double floating(Settings settings) {
        return -settings.get(BodySettings.HEIGHT) / settings.get(SwimSettings.BUOYANCY);
    }

    private static Scenery lake(double depth) {
        return Scenery.empty()
                .box(v(-99, -depth - 1, -99), v(99, -depth, 99))
                .volume(Volume.Kind.WATER, v(-99, -depth, -99), v(99, 0, 99));
    }
}
