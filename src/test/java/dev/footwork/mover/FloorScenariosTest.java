package dev.footwork.mover;

import static dev.footwork.mover.Scenarios.MILLIMETRE;
import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;

class FloorScenariosTest {
    @AtEveryRate
    void catchesOnNoSeam(Settings settings) {
        Scenery welded = Scenery.empty().grid(20, 20, (x, z) -> v(20 * x - 10, 0, 20 * z - 10));
        for (Scenery floor : List.of(welded, tiles(0), tiles(0.01))) {
            for (double yaw : new double[] {0, 17, 45, 90}) {
                Puppet plain = new Puppet(settings).go(yaw);
                new Puppet(settings, floor)
                        .go(yaw)
                        .alwaysGrounded()
                        .always(it -> {
                            assertThat(it.feet().distance(plain.tick().feet())).isLessThan(MILLIMETRE);
                            assertThat(it.state.body.groundNormal.distance(0, 1, 0))
                                    .isLessThan(1e-9);
                        })
                        .play(1.8);
            }
        }
    }

    @AtEveryRate
    void keepsItsHeightOnAPlainFloor(Settings settings) {
        Puppet puppet = new Puppet(Tuning.change(settings, "walk.speed=18"), Scenery.floor()).alwaysGrounded();
        puppet.always(it -> assertThat(it.height()).isCloseTo(0, within(1e-9)))
                .play(60)
                .go(20)
                .play(300 * puppet.tickSeconds());
    }

    @AtEveryRate
    void landsALongFallOnOneQuad(Settings base) {
        Puppet puppet =
                new Puppet(Tuning.change(base, "gravity.maxFallSpeed=1000"), BuiltInLevel.FLAT.level(), v(0, 500, 0));
        double drop = 500 - puppet.state.legDepth(); // Bent legs reach out on the way down.
        puppet.always(it -> assertThat(it.feet().y()).isGreaterThan(-MILLIMETRE))
                .play(12);
        assertThat(puppet.times(TickEvent.TOUCH_DOWN).get(0)).isCloseTo(Math.sqrt(2 * drop / 20), within(1e-6));
        assertThat(puppet.support()).isEqualTo(Support.GROUND);
    }

    @AtEveryRate
    void givesTheSamePathFarFromTheOriginAndAboutAnyUp(Settings settings) {
        List<Matrix4d> placements = new ArrayList<>(List.of(new Matrix4d().translation(10_000, 0, 10_000)));
        IntStream.of(10, 90, 180).forEach(degrees -> placements.add(new Matrix4d().rotationZ(Math.toRadians(degrees))));
        Scenery wall = Scenery.floor().grid(30, 3, (along, up) -> v(-0.5, 3 * up, -30 * along));
        for (Scenery scenery : List.of(
                Scenery.corner(30),
                wall,
                Scenery.floor(),
                Scenery.floor().ramp(1, 30, 2),
                Scenery.floor().ledge(1, 0.15).roof(2.3))) {
            for (Matrix4d placement : placements) {
                Puppet upright = new Puppet(settings, scenery).go(5);
                Puppet moved = new Puppet(settings, scenery.build(placement))
                        .go(5)
                        .always(it -> {
                            assertThat(it.feet()
                                            .distance(placement.transformPosition(
                                                    upright.tick().feet(), new Vector3d())))
                                    .isLessThan(MILLIMETRE);
                            assertThat(it.height()).isCloseTo(upright.height(), within(MILLIMETRE));
                        });
                moved.play(0.7);
                upright.press();
                moved.press().play(2);
                upright.stop();
                moved.stop().play(2);
            }
        }
    }

    @AtEveryRate
    void standsAndJumpsOnTopOfASphere(Settings settings) {
        Puppet puppet = new Puppet(settings, Scenery.empty().sphere(v(0, -2, 0), 2)).play(1);
        assertThat(puppet.support()).isEqualTo(Support.GROUND);
        assertThat(puppet.state.body.groundNormal.y).isGreaterThan(0.99);
        assertThat(puppet.press().play(1).highest()).isCloseTo(1.6, within(MILLIMETRE));
    }

    @AtEveryRate
    void respawnsAfterFallingOff(Settings settings) {
        Puppet puppet = new Puppet(settings, BuiltInLevel.COURSE.level()).go(180);
        puppet.until(it -> !it.times(TickEvent.RESPAWN).isEmpty());
        assertThat(puppet.feet().length()).isLessThan(MILLIMETRE);
        puppet.stop().alwaysGrounded().alwaysStill().play(1);
    }

    private static Scenery tiles(double overlap) {
        Scenery scenery = Scenery.empty();
        for (int x = -10; x < 10; x++) {
            for (int z = -10; z < 10; z++) {
                scenery.box(v(x, -1, z), v(x + 1 + overlap, 0, z + 1 + overlap));
            }
        }
        return scenery;
    }
}
