package dev.footwork.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.Library;
import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.Motor;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import dev.footwork.mover.Support;
import dev.footwork.testing.Takes;
import dev.footwork.testing.Tuning;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunTest {
    private static final Level FLAT = BuiltInLevel.FLAT.level();
    private static final Level COURSE = BuiltInLevel.COURSE.level();

    @ParameterizedTest
    @CsvSource({"0.1, 7", "0.1000000005, 7", "0.101, 8"})
    void aKeyActsFromTheFirstTickThatStartsAtItsTime(double time, int firstAirborneRow) {
        Trace trace =
                Run.play(Settings.DEFAULTS, FLAT, Take.of(1, TakeKey.at(time).jumping(true)));
        assertThat(trace.rows()).isEqualTo(61);
        assertThat(trace.support(firstAirborneRow - 1)).isEqualTo(Support.GROUND);
        assertThat(trace.support(firstAirborneRow)).isEqualTo(Support.AIR);
    }

    @Test
    void aPressAndReleaseInsideOneTickIsAPress() {
        Take take =
                Take.of(1, TakeKey.at(0.101).jumping(true), TakeKey.at(0.102).jumping(false));
        assertThat(Run.play(Settings.DEFAULTS, FLAT, take).at(0.4).support()).isEqualTo(Support.AIR);
    }

    @Test
    void positiveYawTurnsLeftFromTheSpawnsHeading() {
        Take take = Take.of(1, TakeKey.at(0).moving(0, 1).looking(30, 0)).from(new Spawn(new Vector3d(), 60));
        assertThat(Run.play(Settings.DEFAULTS, FLAT, take).at(1).feet().distance(-4.6875, 0, 0))
                .isLessThan(1e-9);
    }

    @Test
    void towardKeepsTheLookOnAPointUntilAYawIsSet() {
        TakeKey aim = TakeKey.at(0).moving(0, 1).aiming(new Vector3d(30, 5, 40));
        Trace trace =
                Run.play(Settings.DEFAULTS, FLAT, Take.of(3, aim, TakeKey.at(2).looking(0, 0)));
        assertThat(trace.at(2).feet().normalize().distance(0.6, 0, 0.8)).isLessThan(1e-9);
        assertThat(trace.at(3).velocity().distance(0, 0, -5)).isLessThan(1e-9);
    }

    @Test
    void aChangeActsFromTheNextTickAndCanBeResumedAcross() {
        Run run = new Run(Settings.DEFAULTS, FLAT, Take.of(1, TakeKey.at(0).jumping(true))).advanceTo(0.1);
        run.retune(Tuning.of("gravity.acceleration=10 timing.tickRate=100"));
        run.tick();
        assertThat(run.time()).isCloseTo(0.11, within(1e-12));
        assertThat(run.state().verticalVelocity()).isCloseTo(Math.sqrt(48) - 2 - 0.1, within(1e-9));

        Trace whole = run.advanceTo(1).trace();
        assertThat(Takes.bits(Run.resume(whole, FLAT, 0.5).advanceTo(1).trace()))
                .isEqualTo(Takes.bits(whole));
    }

    @Test
    void changingLegsMidCrouchLeavesACharacterThatWorks() {
        Run run = new Run(
                Tuning.preset("crouch"),
                FLAT,
                Take.of(
                        3,
                        TakeKey.at(0).jumping(true),
                        TakeKey.at(1).jumping(false),
                        TakeKey.at(1).jumping(true)));
        run.advanceTo(0.1).retune(Settings.DEFAULTS);
        Trace trace = run.advanceTo(3).trace();
        assertThat(trace.at(0.5).get(Channel.HEIGHT)).isCloseTo(0, within(1e-9));
        assertThat(trace.at(1.35).get(Channel.HEIGHT)).isCloseTo(1.2, within(0.001));
    }

    @Test
    void aTraceDoesNotChangeAsItsRunGoesOn() {
        Run run = new Run(Settings.DEFAULTS, COURSE, Takes.restless(new Random(1), 20)).advanceTo(1);
        Trace early = run.trace();
        long[] before = Takes.bits(early);
        run.advanceTo(20);
        assertThat(Takes.bits(early)).isEqualTo(before);
    }

    @Test
    void aRunRestoredAtEveryThirtiethTickReplaysBitForBit() {
        Take take = Take.of(
                20,
                TakeKey.at(0).moving(0, 1).looking(90, 0),
                TakeKey.at(3).looking(-88, 0).sprinting(true),
                TakeKey.at(5).jumping(true),
                TakeKey.at(9).looking(62, 0).jumping(false),
                TakeKey.at(12).jumping(true));
        Trace whole = Run.play(Tuning.preset("crouch"), COURSE, take);
        for (int row = 0; row < whole.rows(); row += 30) {
            assertThat(Arrays.mismatch(
                            Takes.bits(Run.resume(whole, COURSE, whole.time(row))
                                    .advanceTo(20)
                                    .trace()),
                            Takes.bits(whole)))
                    .isEqualTo(-1);
        }
    }

    @Test
    void aMotorsCachesNeverChangeAResult() {
        Random random = new Random(7);
        Settings settings = Tuning.preset("crouch");
        Motor warm = new Motor(settings, COURSE);
        MotorState state = warm.spawn(COURSE.spawn());
        MotorInput input = new MotorInput();
        input.moveForward = 1;
        for (int tick = 0; tick < 20_000; tick++) {
            input.yaw = tick % 60 == 0 ? random.nextDouble(360) : input.yaw;
            input.buttons.setPressed(Button.JUMP, random.nextInt(100) == 0);
            MotorState cold = state.copy();
            new Motor(settings, COURSE).tick(cold, input);
            warm.tick(state, input);
            assertThat(List.of(state.body.feet, state.body.velocity, state.body.groundNormal))
                    .isEqualTo(List.of(cold.body.feet, cold.body.velocity, cold.body.groundNormal));
        }
    }

    @Test
    void aWarmTickAllocatesNothing() {
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (String preset : Library.PRESETS) {
            Motor motor = new Motor(Tuning.preset(preset), COURSE);
            MotorState state = motor.spawn(COURSE.spawn());
            MotorState start = state.copy();
            MotorInput input = new MotorInput();
            long least = Long.MAX_VALUE;
            for (int pass = 0; pass < 3; pass++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                wander(motor, state.set(start), input);
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(least).as(preset).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Lift", "Shuttle", "Turntable", "Pushing wall", "Ladder", "Pool"})
    void norDoesOneAmongMachinesOrInVolumes(String name) {
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        Spawn spawn = COURSE.stations().stream()
                .filter(station -> station.name().equals(name))
                .findFirst()
                .orElseThrow()
                .spawn();
        Motor motor = new Motor(Tuning.preset("crouch"), COURSE);
        MotorState start = motor.spawn(spawn);
        MotorState state = start.copy();
        MotorInput input = new MotorInput();
        long least = Long.MAX_VALUE;
        for (int pass = 0; pass < 3; pass++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            state.set(start);
            for (int tick = 0; tick < 900; tick++) {
                input.moveForward = tick < 100 ? 1 : 0;
                input.buttons.setPressed(Button.JUMP, tick % 200 == 199);
                motor.tick(state, input);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    private static void wander(Motor motor, MotorState state, MotorInput input) {
        for (int tick = 0; tick < 4000; tick++) {
            input.moveForward = tick % 500 < 400 ? 1 : 0.6;
            input.yaw = tick * 0.11;
            input.buttons.setPressed(Button.JUMP, tick % 130 == 0);
            input.buttons.setHeld(Button.JUMP, tick % 130 < (tick % 260 < 130 ? 20 : 90));
            input.buttons.setPressed(Button.DASH, tick % 170 == 30);
            input.buttons.setHeld(Button.SPRINT, tick % 400 > 250);
            input.buttons.setHeld(Button.DUCK, tick % 400 > 350);
            motor.tick(state, input);
        }
    }
}
