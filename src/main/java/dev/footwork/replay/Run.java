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

/** A take being played through a preset in a level. Live play, reruns and commands all go through this. */
public final class Run {
    /** A key acts from the first tick that starts at its time or later, within this many seconds. */
    public static final double TIME_TOLERANCE = 1e-9;

    private static final int ROWS_PER_CHECKPOINT = 120;
    private static final int FIRST_CAPACITY = 256;

    private final Level level;
    private final MotorState state;
    private final Playhead playhead;
    private Settings settings;
    private Motor motor;
    private Checkpoint.Clock clock;
    private Checkpoint checkpoint;
    private double[][] columns;
    private int row;
    private Cut cut = Cut.NONE;
    private double sinceLiftOff = Trace.NO_LIFT_OFF;
    private double distance;

    /** Starts a run of a list of keys, which may grow while it plays. */
    public Run(Settings settings, Level level, Spawn spawn, List<TakeKey> keys) {
        this.level = level;
        this.settings = settings;
        motor = new Motor(settings, level);
        state = motor.spawn(spawn);
        playhead = new Playhead(keys);
        clock = new Checkpoint.Clock(0, 0, settings.get(TimingSettings.TICK_RATE));
        checkpoint = new Checkpoint(0, settings, clock, state.copy(), playhead.copy(), cut, null);
        columns = new double[Channel.ALL.size()][FIRST_CAPACITY];
        writeRow();
        showOpeningLook();
    }

    public Run(Settings settings, Level level, Take take) {
        this(settings, level, take.spawnIn(level), take.keys());
    }

    private Run(Level level, Checkpoint from, double[][] columns, List<TakeKey> keys) {
        this.level = level;
        this.columns = columns;
        checkpoint = from;
        settings = from.settings();
        motor = new Motor(settings, level);
        state = from.state().copy();
        playhead = from.playhead().copyOnto(keys);
        cut = from.cut();
        distance = columns[Channel.DISTANCE.ordinal()][from.row()];
        clock = from.clock();
        row = from.row();
    }

    /** Plays a whole take. */
    public static Trace play(Settings settings, Level level, Take take) {
        return new Run(settings, level, take).advanceTo(take.duration()).trace();
    }

    /** A run that stands exactly where the one that made the trace stood at {@code time}. */
    public static Run resume(Trace trace, Level level, double time) {
        return resume(
                trace,
                level,
                trace.rowAt(time),
                trace.checkpointFor(trace.rows()).playhead().keys());
    }

    /** The same at a row, to go on with other keys. They must start with those that led up to it. */
    static Run resume(Trace trace, Level level, int row, List<TakeKey> keys) {
        Checkpoint from = trace.checkpointFor(row);
        return new Run(level, from, trace.copyColumns(from.row() + 1), keys).advanceTo(trace.time(row));
    }

    /** Ticks until the run has reached {@code time}. */
    public Run advanceTo(double time) {
        while (isBefore(time)) {
            tick();
        }
        return this;
    }

    public boolean isBefore(double time) {
        return time() < time - TIME_TOLERANCE;
    }

    /** Plays one tick. The report is valid until the next. */
    public TickReport tick() {
        double speed = state.speed();
        TickReport report = motor.tick(state, playhead.advance(time(), state));
        sinceLiftOff = report.has(TickEvent.LIFT_OFF)
                ? motor.tickSeconds() - report.timeOf(TickEvent.LIFT_OFF)
                : Trace.NO_LIFT_OFF;
        distance += (speed + state.speed()) / 2 * motor.tickSeconds();
        if (report.has(TickEvent.RESPAWN)) {
            cut = report.has(TickEvent.CRUSHED) ? Cut.CRUSH : Cut.RESPAWN;
        }
        row++;
        writeRow();
        cut = Cut.NONE;
        if (row % ROWS_PER_CHECKPOINT == 0) {
            saveCheckpoint();
        }
        return report;
    }

    /** Changes the settings from the next tick on. */
    public void retune(Settings changed) {
        if (changed.equals(settings)) {
            return;
        }
        settings = changed;
        motor = new Motor(changed, level);
        motor.adopt(state);
        if (changed.get(TimingSettings.TICK_RATE) != clock.tickRate()) {
            clock = new Checkpoint.Clock(row, time(), changed.get(TimingSettings.TICK_RATE));
        }
        saveCheckpoint();
    }

    /** Puts the character, at rest, where another run's is. */
    void join(Run other) {
        motor.join(state, other.state);
        cut = Cut.REJOIN;
        saveCheckpoint();
    }

    /** The rows so far. It costs no copying. */
    public Trace trace() {
        return new Trace(columns, row + 1, checkpoint);
    }

    public double time() {
        return clock.timeOf(row);
    }

    public MotorState state() {
        return state;
    }

    Motor motor() {
        return motor;
    }

    Level level() {
        return level;
    }

    /** The controls as the latest tick saw them. */
    public MotorInput input() {
        return playhead.input;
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

    /** No tick has read the keys at time 0 yet, but a camera should start where they point it. */
    private void showOpeningLook() {
        MotorInput opening = playhead.copy().advance(0, state);
        columns[Channel.LOOK_YAW.ordinal()][0] = opening.yaw;
        columns[Channel.LOOK_PITCH.ordinal()][0] = opening.pitch;
    }

    private void saveCheckpoint() {
        checkpoint = new Checkpoint(row, settings, clock, state.copy(), playhead.copy(), cut, checkpoint);
    }

    private void writeRow() {
        if (row == columns[0].length) {
            columns = trace().copyColumns(2 * row);
        }
        for (int i = 0; i < columns.length; i++) {
            columns[i][row] = Channel.ALL.get(i).read(this);
        }
    }
}
