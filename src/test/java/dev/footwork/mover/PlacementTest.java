package dev.footwork.mover;

import static dev.footwork.mover.Scenarios.MILLIMETRE;
import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.geometry.Mesh;
import dev.footwork.level.Shapes;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Run;
import dev.footwork.replay.Take;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import java.util.List;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A character that is put inside a 4 m cube, which stands on the floor around the origin. */
class PlacementTest {
    private static final Mesh CUBE = Shapes.box(v(-2, 0, -2), v(2, 4, 2));

    @ParameterizedTest
    @CsvSource({
        // Just into the side; its axis just inside; wholly inside; feet in the top; deep in the top; in the floor.
        "2.2, 0, 0, 2.32, 0, 0",
        "1.9, 0, 0, 2.32, 0, 0",
        "1.5, 0, 0.3, 2.32, 0, 0.3",
        "0, 3.7, 0, 0, 4, 0",
        "0.3, 2.5, 0, 0.3, 4, 0",
        "5, -0.95, 0, 5, 0, 0"
    })
    void comesOutOfASolidByTheShortestWayAndIsNotThrown(
            double x, double y, double z, double outX, double outY, double outZ) {
        for (String preset : List.of("impulse", "crouch")) {
            Puppet puppet = new Puppet(
                    Tuning.preset(preset), Scenery.floor().solid(CUBE).build(), v(x, y, z));
            assertThat(puppet.feet().distance(outX, outY, outZ))
                    .as("at %s", puppet.feet())
                    .isLessThan(MILLIMETRE);
            assertThat(puppet.alwaysGrounded().alwaysStill().play(2).height()).isCloseTo(0, within(MILLIMETRE));
        }
    }

    @Test
    void comesOutOfTheDeadCentreAndOfSolidsThatTouch() {
        Vector3dc centre = new Puppet(Settings.DEFAULTS, Scenery.floor().solid(CUBE))
                .alwaysStill()
                .play(1)
                .feet();
        assertThat(centre.length()).isCloseTo(2.32, within(MILLIMETRE));

        Scenery row = Scenery.floor().solid(CUBE).box(v(2, 0, -2), v(6, 4, 2));
        assertThat(new Puppet(Settings.DEFAULTS, row.build(), v(1.9, 0, 1))
                        .feet()
                        .distance(1.9, 0, 2.32))
                .isLessThan(MILLIMETRE);
    }

    @Test
    void aMeshIsOnlyItsSurfaceSoItCanBeARoom() {
        Puppet puppet =
                new Puppet(Settings.DEFAULTS, Scenery.floor().add(CUBE)).go(0).play(2);
        assertThat(puppet.feet().distance(0, 0, -1.68)).isLessThan(MILLIMETRE);
    }

    @Test
    void leavesAGapThatIsTooNarrowForIt() {
        Scenery gap = Scenery.floor().box(v(-3, 0, -1), v(-0.2, 5, 9)).box(v(0.2, 0, -1), v(3, 5, 9));
        Puppet puppet = new Puppet(Settings.DEFAULTS, gap)
                .alwaysGrounded()
                .alwaysStill()
                .play(1);
        assertThat(puppet.feet().distance(0, 0, -1 - Math.sqrt(0.32 * 0.32 - 0.2 * 0.2)))
                .isLessThan(MILLIMETRE);
    }

    @Test
    void aBodyThatGrowsIntoAWallIsEasedOut() {
        Run run = new Run(Settings.DEFAULTS, Scenery.floor().ledge(0.32, 3).build(), Take.of(1)).advanceTo(0.5);
        run.retune(Tuning.of("body.radius=0.8"));
        Moment after = run.advanceTo(1).trace().at(1);
        assertThat(after.feet().distance(0, 0, 0.5)).isLessThan(MILLIMETRE);
        assertThat(after.velocity().length()).isZero();
    }
}
