package dev.footwork.mover;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.geometry.Mesh;
import dev.footwork.level.Level;
import dev.footwork.level.Shapes;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.replay.Cut;
import dev.footwork.replay.Trace;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Soundness;
import dev.footwork.testing.Takes;
import dev.footwork.testing.Tuning;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random input in random levels. Each case's seed is its number. */
class MoverPropertiesTest {
    private static final double YARD = 6;
    private static final int SECONDS = 20;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 200));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void neverEndsInASolidOrPassesThroughATriangle(int seed) {
        Random random = new Random(seed);
        Level level = junkyard(random).build();
        Settings settings =
                seed % 2 == 0 ? Tuning.plausible(random) : Tuning.of("timing.tickRate=" + (seed % 4 == 1 ? 30 : 240));
        Trace trace = Soundness.playWhole(settings, level, Takes.restless(random, SECONDS));
        Soundness.assertNeverInOrThroughASurface(trace, level, settings);
        assertThat(IntStream.range(0, trace.rows())).allMatch(row -> trace.cut(row) == Cut.NONE);
    }

    /** Only a fall may make it faster than it walks: friction aside, nothing else has energy to give. */
    @ParameterizedTest
    @MethodSource("seeds")
    void neverGainsSpeedOrHeightFromAWall(int seed) {
        Random random = new Random(seed);
        Puppet puppet =
                new Puppet(Tuning.of("timing.tickRate=" + List.of(30, 60, 240).get(seed % 3)), junkyard(random));
        double allowed = 5;
        while (puppet.time() < SECONDS) {
            steerAtRandom(puppet, random);
            boolean wasGrounded = puppet.support() == Support.GROUND;
            double speed = puppet.state.body.velocity.length();
            double fastest = Math.max(allowed, wasGrounded ? speed : speed + 35 * puppet.tickSeconds());
            double rise = puppet.state.verticalVelocity();
            int jumps = puppet.times(TickEvent.LIFT_OFF).size();
            puppet.tick();
            if (wasGrounded
                    && puppet.support() == Support.GROUND
                    && puppet.times(TickEvent.TOUCH_DOWN).stream()
                            .noneMatch(time -> time > puppet.time() - puppet.tickSeconds())) {
                assertThat(puppet.madeSpeed()).as("at %s s", puppet.time()).isLessThan(fastest + 0.01);
            }
            // A step, and what a jump or a slope adds in a tick.
            assertThat(puppet.madeVelocity().y * puppet.tickSeconds())
                    .as("rise at %s s", puppet.time())
                    .isLessThan(0.32 + 7 * puppet.tickSeconds());
            if (puppet.support() != Support.GROUND
                    && puppet.times(TickEvent.LIFT_OFF).size() == jumps) {
                assertThat(puppet.state.verticalVelocity())
                        .as("at %s s", puppet.time())
                        .isLessThan(Math.max(0, rise) + 1e-6);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void isNeverTrappedInTheAir(int seed) {
        Random random = new Random(seed);
        Level level = junkyard(random).build();
        for (int drop = 0; drop < 10; drop++) {
            Puppet puppet =
                    new Puppet(Settings.DEFAULTS, level, v(random.nextDouble(-5, 5), 6, random.nextDouble(-5, 5)));
            if (drop % 2 == 0) {
                puppet.go(random.nextDouble(360));
            }
            assertThat(puppet.untilGrounded().time()).isLessThan(5);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aRunTurnedAndShiftedWithItsLevelGivesTheSamePath(int seed) {
        Random random = new Random(seed);
        Scenery scenery = junkyard(random);
        Matrix4d placement = new Matrix4d()
                .translation(point(random, 3000))
                .rotate(random.nextDouble(7), point(random, 1).normalize());
        Puppet upright = new Puppet(Settings.DEFAULTS, scenery);
        Puppet moved = new Puppet(Settings.DEFAULTS, scenery.build(placement));

        while (upright.time() < 5) {
            steerAtRandom(upright, random);
            moved.input.set(upright.input);
            Vector3d expected = placement.transformPosition(upright.tick().feet(), new Vector3d());
            assertThat(moved.tick().feet().distance(expected))
                    .as("at %s s", upright.time())
                    .isLessThan(Scenarios.MILLIMETRE);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void standsStillWhereverItIsStopped(int seed) {
        Random random = new Random(seed);
        Level level = junkyard(random).build();
        for (int push = 0; push < 8; push++) {
            Puppet puppet = new Puppet(
                            Tuning.of("timing.tickRate=" + List.of(30, 60, 240).get(seed % 3)), level)
                    .go(random.nextDouble(360))
                    .play(5);
            Vector3d arrived = new Vector3d(puppet.feet());
            Vector3d before = new Vector3d(puppet.play(1).feet());
            double path = 0;
            while (puppet.time() < 7) {
                path += puppet.tick().madeVelocity().length() * puppet.tickSeconds();
            }
            // One that has been in the same place for two seconds has stopped, and is not still arriving.
            if (Math.max(arrived.distance(before), before.distance(puppet.feet())) < 0.01) {
                assertThat(path - before.distance(puppet.feet()))
                        .as("push %d, at %s", push, before)
                        .isLessThan(Scenarios.MILLIMETRE);
                assertThat(puppet.support()).as("push %d, at %s", push, before).isEqualTo(Support.GROUND);
            }
        }
    }

    private static void steerAtRandom(Puppet puppet, Random random) {
        if (random.nextDouble() < 2 * puppet.tickSeconds() || puppet.time() == 0) {
            puppet.go(random.nextDouble(360));
        }
        if (random.nextDouble() < 0.7 * puppet.tickSeconds()) {
            puppet.press();
        }
    }

    /** A walled yard with a bumpy floor, tumbled boxes, steps and loose triangles, and room at the origin. */
    static Scenery junkyard(Random random) {
        Scenery scenery = Scenery.floor().add(Shapes.box(v(-YARD, -2, -YARD), v(YARD, 12, YARD)));
        double bumps = random.nextDouble(0.6);
        scenery.grid(
                16,
                16,
                (x, z) -> v(
                        2 * YARD * x - YARD, bumps * Math.sin(31 * x * z) * Math.sin(40 * x) * x, 2 * YARD * z - YARD));
        for (int i = 0; i < 24; i++) {
            Vector3d at = point(random, YARD).mul(1, 0.3, 1);
            Vector3d half = point(random, 1.2).absolute().add(0.02, 0.02, 0.02);
            if (Math.hypot(at.x, at.z) < 2.5) {
                continue;
            }
            Matrix4d tumble = new Matrix4d()
                    .translation(at)
                    .rotate(random.nextDouble(7), point(random, 1).normalize());
            switch (i % 6) {
                case 0 ->
                    scenery.face(at, point(random, 2).add(at), point(random, 2).add(at));
                case 1 -> scenery.box(v(at.x - half.x, 0, at.z - half.z), v(at.x + half.x, half.y / 2, at.z + half.z));
                case 2 ->
                    scenery.add(Shapes.place(
                            Shapes.stairs(v(-1, 0, -1), half.add(0, 0.5, 0), 5),
                            random.nextDouble(360),
                            at.mul(1, 0, 1)));
                default ->
                    scenery.solid(new Mesh.Builder()
                            .add(Shapes.box(half.negate(new Vector3d()), half), tumble)
                            .build());
            }
        }
        return scenery;
    }

    static Vector3d point(Random random, double reach) {
        return v(random.nextDouble(-reach, reach), random.nextDouble(-reach, reach), random.nextDouble(-reach, reach));
    }
}
