package dev.footwork.lab.trial;

import dev.footwork.level.Spawn;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.Motor;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.motor.state.TickReport;
import dev.footwork.replay.Run;
import java.util.stream.IntStream;

/**
 * A run from standing to top speed on a flat floor, and the stops, turns and jumps that can follow it. NaN stands for
 * something that never happens. The moves are off.
 */
public final class RunTrial {
    /** The trial gives up on a start, a stop or a turn that takes longer than this many seconds. */
    private static final double PATIENCE = 60;

    /** The speed is averaged over this many seconds, because an engine-style speed may rise and fall each tick. */
    private static final double AVERAGING = 1;

    /** A speed that grows by less than this share from one average to the next is steady. */
    private static final double STEADY = 1e-7;

    /** A character slower than this many metres a second is standing still. */
    private static final double STANDING = 1e-6;

    private static final double NEARLY = 0.9;

    public final double topSpeed;
    public final double timeToTopSpeed;

    private final Motor motor;
    private final Pace pace;
    private final boolean exact;
    private final MotorState cruising;

    public RunTrial(Settings settings, Pace pace) {
        this.pace = pace;
        motor = new Motor(Tactics.NONE.confine(settings), BuiltInLevel.FLAT.level());
        exact = TimingSettings.isExact(settings);
        MotorState runner = standing();
        topSpeed = cruise(runner);
        cruising = exact ? runner : slowestToLaunch(runner);
        timeToTopSpeed = timeToNearlyTopSpeed(standing(), 1);
    }

    /** How many metres the character is along -Z, which is the direction in which every trial runs. */
    public static double along(MotorState state) {
        return -state.body.feet.z;
    }

    public boolean moves() {
        return topSpeed > STANDING;
    }

    /** The state of a character that is running at top speed, the given number of metres along. */
    public MotorState cruisingAt(double metres) {
        MotorState state = cruising.copy();
        state.body.feet.z = -metres;
        state.body.foothold.set(state.body.feet);
        return state;
    }

    public double stopDistance() {
        MotorState state = cruisingAt(0);
        MotorInput idle = new MotorInput();
        for (int tick = 0; tick < ticksIn(PATIENCE) && moves(); tick++) {
            motor.tick(state, idle);
            if (state.speed() < STANDING) {
                return along(state);
            }
        }
        return Double.NaN;
    }

    public double turnAroundTime() {
        return timeToNearlyTopSpeed(cruisingAt(0), -1);
    }

    public double jumpDistance() {
        return moves() ? flight(cruisingAt(0), 0) : Double.NaN;
    }

    /**
     * With engine-style timing, the tick of the launch still uses the ground's walk rules. The stick is therefore
     * pushed only from the next tick, so that nothing but air control is measured.
     */
    public double airControl(JumpTrial jump) {
        return flight(standing(), jump.liftOff + (exact ? -Run.TIME_TOLERANCE : Run.TIME_TOLERANCE));
    }

    /** The metres from lift-off to touch-down of a held jump, with the stick pushed from {@code stickTime} on. */
    private double flight(MotorState state, double stickTime) {
        MotorInput input = pace.forward();
        input.buttons.setHeld(Button.JUMP, true);
        double liftOff = Double.NaN;
        for (int tick = 0; tick < ticksIn(JumpTrial.LONGEST_JUMP); tick++) {
            input.buttons.setPressed(Button.JUMP, tick == 0);
            input.moveForward = tick * motor.tickSeconds() >= stickTime ? 1 : 0;
            double start = along(state);
            double speed = -state.body.velocity.z;
            TickReport report = motor.tick(state, input);
            if (Double.isNaN(liftOff)) {
                liftOff = start + speed * report.timeOf(TickEvent.LIFT_OFF);
            }
            if (report.has(TickEvent.TOUCH_DOWN)) {
                return start + speed * report.timeOf(TickEvent.TOUCH_DOWN) - liftOff;
            }
        }
        return Double.NaN;
    }

    private double cruise(MotorState runner) {
        MotorInput input = pace.forward();
        int ticks = ticksIn(AVERAGING);
        double speed = 0;
        for (double time = 0; time < PATIENCE; time += AVERAGING) {
            double start = along(runner);
            IntStream.range(0, ticks).forEach(tick -> motor.tick(runner, input));
            double before = speed;
            speed = (along(runner) - start) / (ticks * motor.tickSeconds());
            if (speed <= before * (1 + STEADY)) {
                break;
            }
        }
        return Math.max(0, speed);
    }

    /**
     * When the speed rises and falls from tick to tick, the length of a jump depends on the tick at which it starts. A
     * player cannot choose that tick, so this finds the one that gives the slowest launch.
     */
    private MotorState slowestToLaunch(MotorState runner) {
        MotorInput running = pace.forward();
        MotorInput jumping = pace.forward();
        jumping.buttons.setPressed(Button.JUMP, true);
        jumping.buttons.setHeld(Button.JUMP, true);
        MotorState slowest = runner.copy();
        double least = Double.POSITIVE_INFINITY;
        for (int tick = 0; tick < ticksIn(AVERAGING); tick++) {
            MotorState launched = runner.copy();
            motor.tick(launched, jumping);
            if (launched.speed() < least) {
                least = launched.speed();
                slowest = runner.copy();
            }
            motor.tick(runner, running);
        }
        return slowest;
    }

    /** Runs forward if {@code way} is 1, and backward if it is -1. The time is interpolated between two ticks. */
    private double timeToNearlyTopSpeed(MotorState state, int way) {
        MotorInput input = pace.forward();
        input.yaw = way > 0 ? 0 : 180;
        for (int tick = 0; tick < ticksIn(PATIENCE) && moves(); tick++) {
            double before = -way * state.body.velocity.z;
            motor.tick(state, input);
            double after = -way * state.body.velocity.z;
            if (after >= NEARLY * topSpeed) {
                return (tick + (NEARLY * topSpeed - before) / (after - before)) * motor.tickSeconds();
            }
        }
        return Double.NaN;
    }

    private MotorState standing() {
        return motor.spawn(Spawn.ORIGIN);
    }

    private int ticksIn(double seconds) {
        return (int) Math.ceil(seconds / motor.tickSeconds());
    }
}
