package dev.footwork.replay;

import dev.footwork.motor.state.MoveKind;
import dev.footwork.motor.state.Phase;
import dev.footwork.mover.Support;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The immutable record of a run: a row for time 0 and one after each tick.
 *
 * <p>A live run shares its columns with the traces that it hands out. That is safe, because it only ever appends.
 */
public final class Trace {
    static final double NO_LIFT_OFF = -1;

    private static final List<Support> SUPPORTS = List.of(Support.values());
    private static final List<Phase> PHASES = List.of(Phase.values());
    private static final List<Cut> CUTS = List.of(Cut.values());

    private final double[][] columns;
    private final int rows;
    private final Checkpoint lastCheckpoint;

    Trace(double[][] columns, int rows, Checkpoint lastCheckpoint) {
        this.columns = columns;
        this.rows = rows;
        this.lastCheckpoint = lastCheckpoint;
    }

    public int rows() {
        return rows;
    }

    public double get(Channel channel, int row) {
        return columns[channel.ordinal()][Objects.checkIndex(row, rows)];
    }

    public double time(int row) {
        return get(Channel.TIME, row);
    }

    public double duration() {
        return time(rows - 1);
    }

    public Support support(int row) {
        return SUPPORTS.get((int) get(Channel.STATE, row));
    }

    public Phase phase(int row) {
        return PHASES.get((int) get(Channel.PHASE, row));
    }

    public MoveKind move(int row) {
        return MoveKind.ALL.get((int) get(Channel.MOVE, row));
    }

    public Cut cut(int row) {
        return CUTS.get((int) get(Channel.CUT, row));
    }

    /** The last row at or before {@code time}; the first, if there is none. */
    public int rowAt(double time) {
        int found = Arrays.binarySearch(columns[Channel.TIME.ordinal()], 0, rows, time + Run.TIME_TOLERANCE);
        return Math.max(0, found >= 0 ? found : -found - 2);
    }

    /** The true time, inside its tick, of the first lift-off at or after {@code time}. */
    public Optional<Double> liftOffAfter(double time) {
        return IntStream.range(rowAt(time) + 1, rows)
                .filter(this::liftsOff)
                .mapToObj(row -> time(row) - get(Channel.SINCE_LIFT_OFF, row))
                .filter(liftOff -> liftOff >= time - Run.TIME_TOLERANCE)
                .findFirst();
    }

    /** The first row of the unbroken stretch that holds {@code to}, looking no further back than {@code from}. */
    public int startOfStretch(double from, double to) {
        int row = rowAt(to);
        for (int first = rowAt(from); row > first && cut(row) == Cut.NONE; ) {
            row--;
        }
        return row;
    }

    /** The view of this trace at any time, between rows too. */
    public Moment at(double time) {
        int row = rowAt(time);
        if (row == rows - 1 || cut(row + 1) != Cut.NONE) {
            return new Moment(this, row, 0);
        }
        return new Moment(this, row, Math.max(0, (time - time(row)) / (time(row + 1) - time(row))));
    }

    /** Whether the feet left the ground in the tick before this row. */
    boolean liftsOff(int row) {
        return get(Channel.SINCE_LIFT_OFF, row) != NO_LIFT_OFF;
    }

    Checkpoint checkpointFor(int row) {
        return lastCheckpoint.latestAtOrBefore(row);
    }

    double[][] copyColumns(int rowCount) {
        return Arrays.stream(columns)
                .map(column -> Arrays.copyOf(column, rowCount))
                .toArray(double[][]::new);
    }
}
