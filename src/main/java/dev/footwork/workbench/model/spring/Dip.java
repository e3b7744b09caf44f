package dev.footwork.workbench.model.spring;

import dev.footwork.replay.Channel;
import dev.footwork.replay.Trace;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The legs' depth through a take-off or a landing.
 *
 * @param samples in order of time, and none if it never happens
 * @param seconds how long the part that is worth seeing lasts
 */
public record Dip(List<Sample> samples, double seconds) {
    public static final Dip NONE = new Dip(List.of(), 0);

    /**
     * One point of the curve.
     *
     * @param time seconds since the press, or since the touch-down
     * @param depth metres below the standing pose
     */
    public record Sample(double time, double depth) {}

    /** The rows of a trace between two times. */
    static List<Sample> between(Trace trace, double from, double to) {
        return IntStream.rangeClosed(trace.rowAt(from), trace.rowAt(to))
                .mapToObj(row -> new Sample(Math.max(0, trace.time(row) - from), -trace.get(Channel.BODY_OFFSET, row)))
                .toList();
    }
}
