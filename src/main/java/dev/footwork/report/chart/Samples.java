package dev.footwork.report.chart;

import dev.footwork.files.GameTrace;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Trace;
import java.util.function.DoubleToIntFunction;
import java.util.function.IntToDoubleFunction;

/** One signal of one trace, be that a run's or a game's. */
record Samples(int rows, IntToDoubleFunction times, DoubleToIntFunction rowFinder, IntToDoubleFunction values) {
    static Samples of(Trace trace, Signal signal) {
        return new Samples(trace.rows(), trace::time, trace::rowAt, row -> signal.at(trace, row));
    }

    static Samples of(GameTrace trace, Channel channel) {
        return new Samples(trace.rows(), trace::time, trace::rowAt, row -> trace.get(channel, row));
    }

    /** The mean rate of change over the tick before each row. */
    Samples rate() {
        return new Samples(
                rows,
                times,
                rowFinder,
                row -> row == 0 ? 0 : (value(row) - value(row - 1)) / (time(row) - time(row - 1)));
    }

    double time(int row) {
        return times.applyAsDouble(row);
    }

    double value(int row) {
        return values.applyAsDouble(row);
    }

    int rowAt(double time) {
        return rowFinder.applyAsInt(time);
    }

    /** The value at any time, on a straight line between the rows. */
    double at(double time) {
        int row = rowAt(time);
        return row == rows - 1
                ? value(row)
                : value(row) + (value(row + 1) - value(row)) * (time - time(row)) / (time(row + 1) - time(row));
    }
}
