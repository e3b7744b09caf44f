package dev.footwork.report.chart;

import dev.footwork.replay.Channel;
import dev.footwork.replay.Cut;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Trace;

/** A number for each row of a trace. */
@FunctionalInterface
interface Signal {
    double at(Trace trace, int row);

    static Signal of(Channel channel) {
        return (trace, row) -> trace.get(channel, row);
    }

    /** The mean rate of change over the tick before each row. It is 0 across a respawn. */
    static Signal rateOf(Channel channel) {
        return (trace, row) -> row == 0 || trace.cut(row) != Cut.NONE
                ? 0
                : (trace.get(channel, row) - trace.get(channel, row - 1)) / (trace.time(row) - trace.time(row - 1));
    }

    default double at(Moment moment) {
        double value = at(moment.trace(), moment.row());
        return moment.share() == 0 ? value : value + moment.share() * (at(moment.trace(), moment.row() + 1) - value);
    }
}
