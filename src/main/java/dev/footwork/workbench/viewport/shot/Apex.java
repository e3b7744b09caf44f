package dev.footwork.workbench.viewport.shot;

import dev.footwork.motor.state.Phase;
import dev.footwork.mover.Support;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Cut;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Trace;
import java.util.Optional;

/**
 * The top of a jump.
 *
 * @param rise metres that the body is over its standing pose at take-off
 */
public record Apex(Moment moment, double rise) {
    /** An apex is marked for this many seconds. */
    private static final double SHOWN_SECONDS = 1.6;

    /** The latest apex that is still marked at {@code time}. */
    static Optional<Apex> before(Trace trace, double time) {
        int first = trace.startOfStretch(time - SHOWN_SECONDS, time);
        for (int row = trace.rowAt(time); row > first; row--) {
            if (trace.phase(row) == Phase.FALL && trace.phase(row - 1) == Phase.RISE) {
                return Optional.of(
                        at(trace, trace.get(Channel.HEIGHT, row) > trace.get(Channel.HEIGHT, row - 1) ? row : row - 1));
            }
        }
        return Optional.empty();
    }

    private static Apex at(Trace trace, int peak) {
        int takeOff = peak;
        while (takeOff > 0 && trace.support(takeOff) == Support.AIR && trace.cut(takeOff) == Cut.NONE) {
            takeOff--;
        }
        double standing = trace.get(Channel.HEIGHT, takeOff) - trace.get(Channel.BODY_OFFSET, takeOff);
        return new Apex(new Moment(trace, peak, 0), trace.get(Channel.HEIGHT, peak) - standing);
    }
}
