package dev.footwork.mover;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.files.Library;
import dev.footwork.level.Level;
import dev.footwork.level.Motion;
import dev.footwork.level.Shapes;
import dev.footwork.level.Track;
import dev.footwork.level.Volume;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Cut;
import dev.footwork.replay.Run;
import dev.footwork.replay.Trace;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Soundness;
import dev.footwork.testing.Takes;
import dev.footwork.testing.Tuning;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Random play among random moving solids, ladders and water. Each case's seed is its number. */
class PlatformPropertiesTest {
    private static final double YARD = 6;

    @ParameterizedTest
    @MethodSource("dev.footwork.mover.MoverPropertiesTest#seeds")
    void neverEndsATickInASolidOrPassesThroughAWall(int seed) {
        Random random = new Random(seed);
        Level level = fairground(random).build();
        Settings settings =
                seed % 2 == 0 ? Tuning.plausible(random) : Tuning.of("timing.tickRate=" + (seed % 4 == 1 ? 15 : 240));
        Trace trace = Soundness.playWhole(settings, level, Takes.restless(random, 20));
        Soundness.assertNeverInOrThroughASurface(trace, level, settings);
        assertThat(IntStream.range(0, trace.rows())).noneMatch(row -> trace.cut(row) == Cut.RESPAWN);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void aRunRestoredAtEveryThirtiethTickReplaysBitForBit(int seed) {
        Random random = new Random(seed);
        Level level = fairground(random).build();
        Settings settings = Tuning.preset(
                Library.PRESETS.get(seed), "platform.transfer=" + (seed % 2 == 0 ? "locked" : "permanent"));
        Trace whole = Soundness.playWhole(settings, level, Takes.restless(random, 20));
        long[] bits = Takes.bits(whole);
        for (int row = 0; row < whole.rows(); row += 30) {
            Trace again =
                    Run.resume(whole, level, whole.time(row)).advanceTo(20).trace();
            assertThat(Arrays.mismatch(Takes.bits(again), bits)).isEqualTo(-1);
        }
    }

    /** A walled yard whose walls are only surfaces, with solids that slide, spin and tumble through it. */
    private static Scenery fairground(Random random) {
        Scenery scenery = Scenery.floor().add(Shapes.box(v(-YARD, -2, -YARD), v(YARD, 14, YARD)));
        for (int i = 0; i < 6; i++) {
            Vector3d at = MoverPropertiesTest.point(random, YARD).mul(1, 0.2, 1);
            Vector3d half = MoverPropertiesTest.point(random, 2)
                    .absolute()
                    .mul(1, i % 2 == 0 ? 0.1 : 1, 1)
                    .add(0.01, 0.01, 0.01);
            Vector3d spin = i % 3 == 0
                    ? v(0, 0, 0)
                    : MoverPropertiesTest.point(random, 120).mul(i % 3 - 1, 1, i % 3 - 1);
            Track track = Track.toAndFro(MoverPropertiesTest.point(random, 5), random.nextDouble(0.4, 4), 0.5);
            scenery.moving(Shapes.box(at.sub(half, v(0, 0, 0)), half.add(at)), new Motion(track, spin, at));
        }
        return scenery.box(v(3, 0, -6), v(6, 3, -3))
                .volume(Volume.Kind.LADDER, v(3, 0, -3), v(6, 3, -2.8))
                .volume(Volume.Kind.WATER, v(-6, 0, -6), v(-2, 2.5, 6));
    }
}
