package dev.footwork.mover;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.level.Level;
import dev.footwork.level.Shapes;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.MoveKind;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.motor.state.TickReport;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Cut;
import dev.footwork.replay.Run;
import dev.footwork.replay.Take;
import dev.footwork.replay.Trace;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Soundness;
import dev.footwork.testing.Takes;
import dev.footwork.testing.Tuning;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every move on, and every button mashed, in cluttered levels. Each case's seed is its number. */
class MashingPropertiesTest {
    private static final int SECONDS = 15;
    private static final double STEP_SECONDS = 0.05;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 60));
    }

    /** The body's height is read from the trace, so one that stood up under a roof would be inside it. */
    @ParameterizedTest
    @MethodSource("seeds")
    void neverInASolidAndASnapshotReplaysBitForBit(int seed) {
        Random random = new Random(seed);
        Level level = yard(random).build();
        Settings settings = seed % 2 == 0 ? Tuning.plausible(random) : acrobat(seed);
        Trace trace = Soundness.playWhole(settings, level, Takes.mashing(random, SECONDS, STEP_SECONDS));
        Soundness.assertNeverInOrThroughASurface(trace, level, settings);
        assertThat(IntStream.range(0, trace.rows())).allMatch(row -> trace.cut(row) == Cut.NONE);
        Trace resumed = Run.resume(trace, level, random.nextDouble(SECONDS))
                .advanceTo(SECONDS)
                .trace();
        assertThat(Arrays.mismatch(Takes.bits(resumed), Takes.bits(trace))).isEqualTo(-1);
    }

    /** At 1000 m/s one tick slides round several solids, so it is the yard's walls, of no thickness, that must hold. */
    @ParameterizedTest
    @MethodSource("seeds")
    void noDashIsFastEnoughToLeaveTheYard(int seed) {
        Random random = new Random(seed);
        Level level = yard(random).build();
        Settings settings = Tuning.change(acrobat(seed), "dash.time=0.1 dash.distance=" + (seed % 2 == 0 ? 100 : 15));
        Trace trace = Soundness.playWhole(settings, level, Takes.mashing(random, 5, STEP_SECONDS));
        Soundness.assertNeverInASurface(trace, level, settings);
        assertThat(IntStream.range(0, trace.rows()))
                .allMatch(row -> Math.abs(trace.get(Channel.X, row)) < 6 && Math.abs(trace.get(Channel.Z, row)) < 6);
    }

    /** A test that never met a move would prove nothing of it. */
    @Test
    void theMashingMakesEveryMove() {
        Set<MoveKind> made = EnumSet.noneOf(MoveKind.class);
        for (int seed = 1; seed < 10; seed += 2) {
            Random random = new Random(seed);
            Trace trace = Soundness.playWhole(
                    acrobat(seed), yard(random).build(), Takes.mashing(random, SECONDS, STEP_SECONDS));
            IntStream.range(0, trace.rows()).mapToObj(trace::move).forEach(made::add);
        }
        assertThat(made).containsAll(MoveKind.ALL);
    }

    /**
     * Only a jump or a pull-up may speed a body upward in the air. And no speed exceeds the fastest that a move gives
     * by more than the latest descent explains, at 1.4 times gravity in a fall.
     */
    @ParameterizedTest
    @MethodSource("seeds")
    void noHeightOrSpeedFromNothing(int seed) {
        Random random = new Random(seed);
        Settings settings = Tuning.change(acrobat(seed), "dash.distance=2 dash.exitFactor=1");
        Run run = new Run(settings, yard(random).build(), Takes.mashing(random, SECONDS, STEP_SECONDS));
        double launch = Math.hypot(10, Math.sqrt(2 * 28 * 1.5));
        double highest = 0;
        while (run.isBefore(SECONDS)) {
            MotorState before = run.state().copy();
            TickReport report = run.tick();
            MotorState state = run.state();
            highest = Math.max(highest, state.body.feet.y);
            double descent = highest - state.body.feet.y;
            assertThat(state.body.velocity.lengthSquared()).isLessThan(launch * launch + 2 * 28 * 1.4 * descent + 1e-6);
            boolean unaided = before.isFlying()
                    && state.isFlying()
                    && !report.has(TickEvent.LIFT_OFF)
                    && !report.has(TickEvent.TOUCH_DOWN)
                    && !before.moves.ledge.holding
                    && !state.moves.ledge.holding;
            if (unaided) {
                assertThat(state.verticalVelocity()).isLessThan(Math.max(0, before.verticalVelocity()) + 1e-6);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void onOpenGroundEveryRateGivesOnePathThatStaysUnderTheApex(int seed) {
        Take take = Takes.mashing(new Random(seed), SECONDS, 0.1);
        Level flat = BuiltInLevel.FLAT.level();
        String jump = seed % 2 == 0 ? "" : "jump.model=crouch legs.model=spring";
        Trace fine = Soundness.playWhole(Tuning.preset("acrobat", jump, "timing.tickRate=1000"), flat, take);
        for (int rate : new int[] {10, 30, 240}) {
            Trace trace = Soundness.playWhole(Tuning.preset("acrobat", jump, "timing.tickRate=" + rate), flat, take);
            for (int tenth = 0; tenth < 10 * SECONDS; tenth++) {
                Vector3d feet = trace.at(tenth / 10.0).feet();
                assertThat(feet.distance(fine.at(tenth / 10.0).feet()))
                        .as("%d Hz, at %s s", rate, tenth / 10.0)
                        .isLessThan(Scenarios.MILLIMETRE);
                // The apex zone, under 0.6 of gravity from 2 m/s, adds 4 / 56 (1 / 0.6 - 1) m to the instant jump.
                assertThat(feet.y).isLessThan(1.5 + 0.048);
            }
        }
    }

    /** The floor is level here, since a dash over bumps turns a difference in rounding into one of metres. */
    @ParameterizedTest
    @MethodSource("seeds")
    void aRunTurnedWithItsLevelAndItsGravityGivesTheSamePath(int seed) {
        Random random = new Random(seed);
        Scenery scenery = furnish(Scenery.floor().add(Shapes.box(v(-6, -2, -6), v(6, 12, 6))), random);
        Matrix4d placement = new Matrix4d()
                .rotate(
                        random.nextDouble(7),
                        MoverPropertiesTest.point(random, 1).normalize());
        Take take = Takes.mashing(random, 4, STEP_SECONDS);
        Trace upright = Soundness.playWhole(acrobat(1), scenery.build(), take);
        Trace turned = Soundness.playWhole(acrobat(1), scenery.build(placement), take);
        assertThat(turned.at(4)
                        .feet()
                        .distance(placement.transformPosition(upright.at(4).feet())))
                .isLessThan(Scenarios.MILLIMETRE);
    }

    private static Settings acrobat(int seed) {
        return Tuning.preset(
                "acrobat", "timing.tickRate=" + List.of(30, 60, 240).get(seed / 2 % 3));
    }

    private static Scenery yard(Random random) {
        return furnish(MoverPropertiesTest.junkyard(random), random);
    }

    /** Adds ledges to catch, and low roofs to duck under. */
    private static Scenery furnish(Scenery scenery, Random random) {
        for (int side = -1; side <= 1; side += 2) {
            scenery.box(v(4 * side - 2, 0, -6), v(4 * side + 2, random.nextDouble(1.5, 3), -4));
            double roof = random.nextDouble(1, 1.7);
            scenery.box(v(3 * side - 2, roof, 2), v(3 * side + 2, roof + 0.1, 6));
        }
        return scenery;
    }
}
