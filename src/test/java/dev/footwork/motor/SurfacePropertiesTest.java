package dev.footwork.motor;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Surface;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.Level;
import dev.footwork.level.Motion;
import dev.footwork.level.Shapes;
import dev.footwork.level.Track;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import dev.footwork.replay.Run;
import dev.footwork.replay.Take;
import dev.footwork.replay.Trace;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Soundness;
import dev.footwork.testing.Takes;
import dev.footwork.testing.Tuning;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Random input in random levels with surfaces. Each case's seed is its number. */
class SurfacePropertiesTest {
    private static final double YARD = 6;
    private static final int SECONDS = 10;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 40));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aRunNeverEntersASolidAndResumesBitForBit(int seed) {
        Random random = new Random(seed);
        Level level = fairground(random).build();
        Settings settings = seed % 2 == 0 ? Tuning.plausible(random) : Tuning.preset("acrobat");
        Take take = Takes.restless(random, SECONDS);
        Trace whole = Soundness.playWhole(settings, level, take);
        Soundness.assertNeverInOrThroughASurface(whole, level, settings);
        Trace resumed = Run.resume(whole, level, random.nextDouble(SECONDS))
                .advanceTo(take.duration())
                .trace();
        assertThat(Arrays.mismatch(Takes.bits(resumed), Takes.bits(whole))).isEqualTo(-1);
    }

    /** They are near enough to be watched for. */
    @ParameterizedTest
    @ValueSource(strings = {"acrobat", "crouch", "third-person"})
    void surfacesThatAreNeverTouchedChangeNoBit(String preset) {
        Mesh buried = Shapes.box(v(-99, -0.9, -99), v(99, -0.1, 99));
        Take take = Takes.restless(new Random(1), SECONDS);
        Level plain = Scenery.floor().ledge(3, 0.2).patch(buried, Surface.PLAIN).build();
        Level surfaced = Scenery.floor()
                .ledge(3, 0.2)
                .patch(buried, new Surface(0.1, 0.5, v(1, 0, 0), v(0, 9, 0)))
                .build();
        assertThat(Takes.bits(Run.play(Tuning.preset(preset), surfaced, take)))
                .isEqualTo(Takes.bits(Run.play(Tuning.preset(preset), plain, take)));
    }

    @Test
    void aWarmTickAllocatesNothing() {
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        Level level = fairground(new Random(1)).build();
        Motor motor = new Motor(Tuning.preset("acrobat"), level);
        MotorState start = motor.spawn(level.spawn());
        MotorState state = start.copy();
        MotorInput input = new MotorInput();
        input.moveForward = 1;
        long least = Long.MAX_VALUE;
        int ticksOnSurfaces = 0;
        for (int pass = 0; pass < 3; pass++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            state.set(start);
            for (int tick = 0; tick < 1000; tick++) {
                input.yaw = 2.0 * tick;
                motor.tick(state, input);
                ticksOnSurfaces += state.body.surface.isPlain() ? 0 : 1;
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(ticksOnSurfaces).isGreaterThan(300);
        assertThat(least).isZero();
    }

    /** A walled yard with flush tiles, tumbled blocks and a turntable, all of them with surfaces. */
    private static Scenery fairground(Random random) {
        Scenery scenery = Scenery.floor();
        for (int side = 0; side < 4; side++) {
            scenery.solid(Shapes.place(Shapes.box(v(-9, 0, YARD), v(9, 99, 9)), 90 * side, Vectors.ZERO));
        }
        for (int i = 0; i < 10; i++) {
            Vector3d place = Vectors.flatten(point(random, YARD), v(0, 1, 0));
            Mesh tile = Shapes.box(v(-1.5, -0.5, -1.5), v(1.5, 0, 1.5));
            scenery.patch(Shapes.place(tile, random.nextDouble(90), place), surface(random));
        }
        for (int i = 0; i < 6; i++) {
            Vector3d half = point(random, 1).absolute().add(0.1, 0.1, 0.1);
            Matrix4d placement = new Matrix4d()
                    .rotateY(random.nextDouble(7))
                    .translate(random.nextDouble(3, YARD), 0, 0)
                    .rotate(random.nextDouble(1), point(random, 1).normalize());
            scenery.patch(Shapes.box(half.negate(new Vector3d()), half).placed(placement), surface(random));
        }
        Motion spin = new Motion(Track.STILL, v(0, 60, 0), Vectors.ZERO);
        return scenery.moving(Shapes.cylinder(v(2, 0.1, 2)), spin, surface(random));
    }

    private static Surface surface(Random random) {
        return new Surface(
                random.nextBoolean() ? 1 : Math.pow(10, random.nextDouble(-2, 1)),
                random.nextBoolean() ? 1 : random.nextDouble(0.1, 2),
                random.nextBoolean() ? Vectors.ZERO : point(random, 8),
                random.nextInt(4) > 0 ? Vectors.ZERO : point(random, 8));
    }

    private static Vector3d point(Random random, double reach) {
        return v(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1))
                .mul(reach);
    }
}
