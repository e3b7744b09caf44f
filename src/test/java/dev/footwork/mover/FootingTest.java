package dev.footwork.mover;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.level.CurvedSolids;
import dev.footwork.level.Features;
import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.level.SphereGravity;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.state.Button;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the feet stand on where the ground is barely there: facets, seams, lips, brinks and lifts. */
class FootingTest {
    private static Settings preset(String name, int tickRate) {
        return Tuning.preset(name).with(TimingSettings.TICK_RATE, (double) tickRate);
    }

    /** At 5.3 m/s on a radius of 6 m the turn needs 4.7 m/s², which is less than either preset's gravity. */
    @ParameterizedTest
    @CsvSource({"third-person, 60", "third-person, 30", "third-person, 500", "rigidbody, 50", "rigidbody, 240"})
    void aWalkerWithNoSnapStaysOnASphere(String name, int tickRate) {
        Vector3d centre = v(0, -6, 0);
        Level globe = new Level(
                "Globe",
                Spawn.ORIGIN,
                new SphereGravity(centre),
                List.of(CurvedSolids.globe(centre, 6)),
                Features.NONE);
        for (boolean sprints : new boolean[] {false, true}) {
            Puppet puppet =
                    new Puppet(preset(name, tickRate), globe).untilGrounded().alwaysGrounded();
            puppet.input.buttons.setHeld(Button.SPRINT, sprints);
            puppet.go(25).play(25);
            assertThat(puppet.madeSpeed()).isGreaterThan(1.9);
        }
    }

    @ParameterizedTest
    @CsvSource({"third-person, 60", "third-person, 1000", "rigidbody, 50"})
    void soItDoesOverASeamOfAMillimetreButNotOverAStepOrACrest(String name, int tickRate) {
        Settings settings = preset(name, tickRate);
        assertThat(ticksInTheAir(settings, downAt2Metres(0.001))).isZero();
        assertThat(ticksInTheAir(settings, downAt2Metres(0.15))).isPositive();
        Scenery crest = downAt2Metres(20).face(v(-9, 0, -2), v(9, 0, -2), v(9, -20, -26), v(-9, -20, -26));
        assertThat(ticksInTheAir(settings, crest)).isPositive();
    }

    private static Scenery downAt2Metres(double drop) {
        return Scenery.empty().box(v(-9, -1, -2), v(9, 0, 9)).box(v(-9, -drop - 1, -40), v(9, -drop, -2));
    }

    private static int ticksInTheAir(Settings settings, Scenery scenery) {
        int[] ticks = {0};
        new Puppet(settings, scenery)
                .always(it -> ticks[0] += it.support() == Support.AIR ? 1 : 0)
                .go(0)
                .until(it -> it.distance() > 4);
        return ticks[0];
    }

    /** With the round foot resting on an edge that is 0.15 m from its axis. */
    private static Puppet onTheLip(Settings settings, Scenery scenery, double deckHeight) {
        double radius = BodySettings.shape(settings).outerRadius();
        double sag = radius - Math.sqrt(radius * radius - 0.15 * 0.15);
        Puppet puppet = new Puppet(settings, scenery.build(), v(0, deckHeight - sag, 0));
        assertThat(puppet.support()).isEqualTo(Support.GROUND);
        return puppet;
    }

    @AtEveryRate
    void aShuttleLeavesACharacterWhoOnlyRestsOnItsLip(Settings settings) {
        for (Vector3d velocity : List.of(v(0, 0, -4), v(4, 0, 0))) {
            Scenery shuttle = Scenery.floor().gliding(v(-1.5, 0, -4), v(1.5, 0.1, -0.15), velocity);
            Puppet puppet = onTheLip(settings, shuttle, 0.1).play(2);
            assertThat(puppet.feet().length()).isLessThan(0.25);
            assertThat(puppet.feet().y()).isCloseTo(0, within(Scenarios.MILLIMETRE));
        }
    }

    @AtEveryRate
    void aShuttleThatComesUnderACharacterTakesItAboardOrPushesItAlongTheFloor(Settings settings) {
        for (double radius : new double[] {0.3, 0.5}) {
            Scenery shuttle = Scenery.floor().gliding(v(-1.5, 0, -5), v(1.5, 0.1, -1), v(0, 0, 4));
            Puppet puppet = new Puppet(settings.with(BodySettings.RADIUS, radius), shuttle).play(3);
            assertThat(Math.min(puppet.feet().y(), 0.1 - puppet.feet().y())).isCloseTo(0, within(Scenarios.MILLIMETRE));
        }
    }

    @AtEveryRate
    void aCharacterOnTheLipOfAHighPlatformStillRides(Settings settings) {
        Scenery shuttle = Scenery.floor().gliding(v(-1.5, 0, -4), v(1.5, 1, -0.15), v(0, 0, -4));
        assertThat(onTheLip(settings, shuttle, 1).play(2).distance()).isGreaterThan(7);
    }

    /** A lift at 2 m/s that meets a body rising at under 2 m/s hits it by the difference, and never by all 2 m/s. */
    @Test
    void aRisingLiftHitsARisingBodyAtTheirClosingSpeed() {
        Level lift =
                Scenery.empty().gliding(v(-2, -1, -2), v(2, 0, 2), v(0, 2, 0)).build();
        Mover mover = new Mover(lift, BodySettings.shape(Settings.DEFAULTS));
        Body body = new Body();
        body.up.set(0, 1, 0);
        body.feet.set(0, 0.01, 0);
        body.velocity.set(0, 1.5, 0);
        mover.solids().at(0);
        assertThat(mover.platforms().advance(body, 0, 0.02, false)).isTrue();
        assertThat(body.isGrounded()).isTrue();
        assertThat(body.verticalVelocity()).isEqualTo(1.5);
    }

    @ParameterizedTest
    @CsvSource({"1.4, 1.4, 0.45", "1.2, 30, 0.45", "0.5, 10, 0.15", "3, 3, 0.45"})
    void aFoundSpawnKeepsAwayFromTheEdges(double width, double length, double leastMargin) {
        // A far post makes the middle of the level lie beside the slab, and not on it.
        for (double shift : new double[] {-0.013, 4}) {
            Level level = Scenery.empty()
                    .box(v(shift, -1, shift), v(shift + width, 0, shift + length))
                    .face(v(-40, 0, -40), v(-39, 0, -40), v(-39, 3, -40))
                    .build();
            Vector3dc spawn = new SpawnFinder(level, BodySettings.shape(Settings.DEFAULTS))
                    .find()
                    .orElseThrow()
                    .position();
            assertThat(spawn.x() - shift).isBetween(leastMargin, width - leastMargin);
            assertThat(spawn.z() - shift).isBetween(leastMargin, length - leastMargin);
        }
    }
}
