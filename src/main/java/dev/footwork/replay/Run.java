package dev.footwork.replay;

import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.TickReport;
import java.util.List;

/** A take being played through a preset in a level, with every row kept. {@link TraceMemory} says how many fit. */
public final class Run {
    /** A key acts from the first tick that starts at its time or later, within this many seconds. */
    public static final double TIME_TOLERANCE = 1e-9;

    private static final int ROWS_PER_CHECKPOINT = 120;
    private static final int FIRST_CAPACITY = 256;

    private final Runner runner;
    private Checkpoint checkpoint;
    private double[][] columns;

    /** Starts a run of a list of keys, which may grow while it plays. */
    public Run(Settings settings, Level level, Spawn spawn, List<TakeKey> keys) {
        runner = new Runner(settings, level, spawn, keys);
        checkpoint = runner.checkpointAfter(null);
        columns = new double[Channel.ALL.size()][FIRST_CAPACITY];
        writeRow();
        showOpeningLook();
    }

    public Run(Settings settings, Level level, Take take) {
        this(settings, level, take.spawnIn(level), take.keys());
    }

    private Run(Level level, Checkpoint from, double[][] columns, List<TakeKey> keys) {
        this.columns = columns;
        checkpoint = from;
        runner = new Runner(level, from, columns[Channel.DISTANCE.ordinal()][from.row()], keys);
    }

    /** Plays a whole take. */
    public static Trace play(Settings settings, Level level, Take take) {
        Run run = new Run(settings, level, take);
        run.makeRoomUntil(take.duration());
        return run.advanceTo(take.duration()).trace();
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
        return runner.isBefore(time);
    }

    /** Plays one tick. The report is valid until the next. */
    public TickReport tick() {
        TickReport report = runner.tick();
        writeRow();
        if (runner.row() % ROWS_PER_CHECKPOINT == 0) {
            saveCheckpoint();
        }
        return report;
    }

    /** Changes the settings from the next tick on. */
    public void retune(Settings changed) {
        if (runner.retune(changed)) {
            saveCheckpoint();
        }
    }

    /** Puts the character, at rest, where another run's is. */
    void join(Run other) {
        runner.join(other.runner);
        saveCheckpoint();
    }

    /** Columns that grow by doubling would need up to three times the memory of their rows. */
    void makeRoomUntil(double time) {
        columns = trace().copyColumns(Math.max(columns[0].length, runner.rowsUntil(time)));
    }

    /** The rows so far. It costs no copying. */
    public Trace trace() {
        return new Trace(columns, runner.row() + 1, checkpoint);
    }

    public double time() {
        return runner.time();
    }

    public MotorState state() {
        return runner.state();
    }

    /** The controls as the latest tick saw them. */
    public MotorInput input() {
        return runner.input();
    }

    /** No tick has read the keys at time 0 yet, but a camera should start where they point it. */
    private void showOpeningLook() {
        MotorInput opening = runner.nextInput();
        columns[Channel.LOOK_YAW.ordinal()][0] = opening.yaw;
        columns[Channel.LOOK_PITCH.ordinal()][0] = opening.pitch;
    }

    private void saveCheckpoint() {
        checkpoint = runner.checkpointAfter(checkpoint);
    }

    private void writeRow() {
        int row = runner.row();
        if (row == columns[0].length) {
            columns = trace().copyColumns(2 * row);
        }
        for (int i = 0; i < columns.length; i++) {
            columns[i][row] = runner.get(Channel.ALL.get(i));
        }
    }
}
