package dev.footwork.replay;

import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.motor.Motor;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.motor.state.TickReport;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A character that follows a take's keys tick by tick. It knows only its latest row, so its memory never grows. */
public final class Runner {
    private final Level level;
    private final MotorState state;
    private final Playhead playhead;
    private Settings settings;
    private Motor motor;
    private Checkpoint.Clock clock;
    private int row;
    private Cut cut = Cut.NONE;
    private Cut nextCut = Cut.NONE;
    private double sinceLiftOff = Trace.NO_LIFT_OFF;
    private double distance;

    public Runner(Settings settings, Level level, Take take) {
        this(settings, level, take.spawnIn(level), take.keys());
    }

    Runner(Settings settings, Level level, Spawn spawn, List<TakeKey> keys) {
        this.level = level;
        this.settings = settings;
        motor = new Motor(settings, level);
        state = motor.spawn(spawn);
        playhead = new Playhead(keys);
        clock = new Checkpoint.Clock(0, 0, settings.get(TimingSettings.TICK_RATE));
    }

    /** Goes on from a checkpoint, by which so many metres had been covered. */
    Runner(Level level, Checkpoint from, double distance, List<TakeKey> keys) {
        this.level = level;
        this.distance = distance;
        settings = from.settings();
        motor = new Motor(settings, level);
        state = from.state().copy();
        playhead = from.playhead().copyOnto(keys);
        nextCut = from.cut();
        clock = from.clock();
        row = from.row();
    }

    public boolean isBefore(double time) {
        return time() < time - Run.TIME_TOLERANCE;
    }

    /** Plays one tick. The report is valid until the next. */
    public TickReport tick() {
        double speed = state.speed();
        TickReport report = motor.tick(state, playhead.advance(time(), state));
        sinceLiftOff = report.has(TickEvent.LIFT_OFF)
                ? motor.tickSeconds() - report.timeOf(TickEvent.LIFT_OFF)
                : Trace.NO_LIFT_OFF;
        distance += (speed + state.speed()) / 2 * motor.tickSeconds();
        cut = nextCut;
        nextCut = Cut.NONE;
        if (report.has(TickEvent.RESPAWN)) {
            cut = report.has(TickEvent.CRUSHED) ? Cut.CRUSH : Cut.RESPAWN;
        }
        row++;
        return report;
    }

    /** A value of the latest row. */
    public double get(Channel channel) {
        return channel.read(this);
    }

    public double time() {
        return clock.timeOf(row);
    }

    public MotorState state() {
        return state;
    }

    /** Changes the settings from the next tick on, and returns whether they differ. */
    boolean retune(Settings changed) {
        if (changed.equals(settings)) {
            return false;
        }
        settings = changed;
        motor = new Motor(changed, level);
        motor.adopt(state);
        if (changed.get(TimingSettings.TICK_RATE) != clock.tickRate()) {
            clock = new Checkpoint.Clock(row, time(), changed.get(TimingSettings.TICK_RATE));
        }
        return true;
    }

    void join(Runner other) {
        motor.join(state, other.state);
        nextCut = Cut.REJOIN;
    }

    Checkpoint checkpointAfter(@Nullable Checkpoint previous) {
        return new Checkpoint(row, settings, clock, state.copy(), playhead.copy(), nextCut, previous);
    }

    /** What the next tick will be given. */
    MotorInput nextInput() {
        return playhead.copy().advance(time(), state);
    }

    /** The most rows that there can be once {@code time} is reached. */
    int rowsUntil(double time) {
        return row + 1 + (int) Math.ceil((time - time()) * clock.tickRate());
    }

    int row() {
        return row;
    }

    Motor motor() {
        return motor;
    }

    Level level() {
        return level;
    }

    MotorInput input() {
        return playhead.controls.input;
    }

    double sinceLiftOff() {
        return sinceLiftOff;
    }

    double distance() {
        return distance;
    }

    Cut cut() {
        return cut;
    }
}
