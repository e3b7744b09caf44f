package dev.footwork.mover;

import static dev.footwork.mover.Scenarios.MILLIMETRE;
import static dev.footwork.mover.Scenarios.RADIUS;
import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.footwork.geometry.Angles;
import dev.footwork.motor.settings.Settings;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import java.util.List;

class WallScenariosTest {
    @AtEveryRate
    void restsInACorner(Settings settings) {
        for (double degrees : new double[] {30, 60, 90}) {
            for (double offAxis : new double[] {0, 10, 40}) {
                Puppet puppet = new Puppet(settings, Scenery.corner(degrees)).alwaysGrounded();
                puppet.go(0).play(3).go(offAxis).alwaysStill().play(1);
                assertThat(4 - puppet.distance()).isCloseTo(RADIUS / Angles.sin(degrees / 2), within(MILLIMETRE));
            }
        }
    }

    @AtEveryRate
    void slidesSmoothlyAlongAWallOfManyQuads(Settings settings) {
        Scenery wall = Scenery.floor().grid(30, 3, (along, up) -> v(-1, 3 * up, -30 * along));
        new Puppet(settings, wall)
                .go(30)
                .play(1)
                .alwaysGrounded()
                .always(it -> {
                    assertThat(-it.madeVelocity().z).isCloseTo(5 * Angles.cos(30), withinPercentage(1));
                    assertThat(it.height()).isCloseTo(0, within(MILLIMETRE));
                })
                .play(5);
    }

    @AtEveryRate
    void aKerbNeverMakesItFaster(Settings settings) {
        for (double degrees : new double[] {10, 30, 45}) {
            new Puppet(settings, Scenery.floor().ledge(0.5, 0.4))
                    .go(90 - degrees)
                    .alwaysGrounded()
                    .always(it -> {
                        assertThat(it.madeSpeed()).isLessThan(5 + MILLIMETRE);
                        assertThat(it.feet().y()).isLessThan(MILLIMETRE);
                    })
                    .play(4);
        }
    }

    @AtEveryRate
    void aLeaningWallBesideARampNeverMakesItFaster(Settings settings) {
        double lean = 20 * Angles.tan(20);
        Scenery scenery = Scenery.floor()
                .ramp(1, 10, 6)
                .face(v(-1, 0, 5), v(-1, 0, -40), v(-1 - lean, 20, -40), v(-1 - lean, 20, 5));
        for (double degrees : new double[] {10, 30, 45}) {
            Puppet puppet = new Puppet(settings, scenery).go(degrees).alwaysGrounded();
            puppet.always(it -> assertThat(it.madeSpeed()).isLessThan(5 + MILLIMETRE))
                    .play(4);
            assertThat(puppet.distance()).isGreaterThan(12);
        }
    }

    @AtEveryRate
    void jumpsBesideASeamedWallAsInTheOpen(Settings settings) {
        Scenery wall = Scenery.floor().grid(4, 8, (along, up) -> v(8 * along - 4, 4 * up, -1));
        Puppet open = new Puppet(settings).press();
        Puppet beside = new Puppet(settings, wall).go(0).play(1).press();
        beside.always(it -> {
                    assertThat(it.height()).isCloseTo(open.tick().height(), within(MILLIMETRE));
                    assertThat(it.support()).isEqualTo(open.support());
                })
                .play(1.5);
        assertThat(beside.highest()).isCloseTo(1.6, within(MILLIMETRE));
    }

    @AtEveryRate
    void neverPassesAThinWall(Settings base) {
        Scenery wall = Scenery.floor().face(v(8, 0, -9), v(8, 0, 9), v(8, 9, 9), v(8, 9, -9));
        for (String change :
                List.of("walk.speed=5", "walk.speed=50", "walk.speed=200", "walk.speed=200 timing.tickRate=15")) {
            Puppet puppet = new Puppet(Tuning.change(base, change, "walk.acceleration=10000"), wall).go(-90);
            puppet.always(it -> assertThat(it.feet().x()).isLessThan(8 - RADIUS + MILLIMETRE))
                    .play(10);
            assertThat(puppet.feet().x()).isCloseTo(8 - RADIUS, within(MILLIMETRE));
            assertThat(puppet.state.speed()).isCloseTo(0, within(MILLIMETRE));
        }
    }
}
