package dev.footwork.workbench.model.view;

import dev.footwork.motor.settings.Range;
import dev.footwork.motor.state.Phase;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Cut;
import dev.footwork.replay.Trace;
import dev.footwork.report.chart.Line;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The moments of one jump that can be taken hold of, as times on the charts' axis.
 *
 * @param bottom the deepest point of the wind-up, which an instant jump does not have
 */
public record JumpMarks(OptionalDouble bottom, double takeOff, double apex, double landing) {

    /** The jumps of a line that lie whole within a stretch of the axis. One with an air jump is left out. */
    public static List<JumpMarks> of(Line line, Range seconds) {
        Trace trace = line.trace();
        int first = trace.rowAt(seconds.min() + line.shift());
        int last = trace.rowAt(seconds.max() + line.shift());
        return IntStream.rangeClosed(first + 1, last)
                .filter(row -> trace.phase(row) == Phase.RISE && !isInFlight(trace.phase(row - 1)))
                .mapToObj(row -> from(line, row - 1, last))
                .flatMap(Optional::stream)
                .filter(jump -> jump.bottom().orElse(jump.takeOff()) >= seconds.min())
                .toList();
    }

    private static Optional<JumpMarks> from(Line line, int takeOff, int last) {
        Trace trace = line.trace();
        int falling = endOf(Phase.RISE, trace, takeOff + 1);
        int landing = endOf(Phase.FALL, trace, falling);
        if (landing == falling
                || landing > last
                || trace.phase(landing) == Phase.RISE
                || trace.cut(landing) != Cut.NONE) {
            return Optional.empty();
        }
        Comparator<Integer> byHeight = Comparator.comparingDouble(row -> trace.get(Channel.HEIGHT, row));
        IntToDoubleFunction onAxis = row -> trace.time(row) - line.shift();
        OptionalDouble bottom =
                Stream.iterate(takeOff, row -> row >= 0 && trace.phase(row).isWindUp(), row -> row - 1)
                        .min(byHeight)
                        .stream()
                        .mapToDouble(onAxis::applyAsDouble)
                        .findFirst();
        int apex = Collections.max(List.of(falling - 1, falling), byHeight);
        return Optional.of(new JumpMarks(
                bottom, onAxis.applyAsDouble(takeOff), onAxis.applyAsDouble(apex), onAxis.applyAsDouble(landing)));
    }

    /** The first row from {@code start} on that is not in the phase. It is past the end if there is none. */
    private static int endOf(Phase phase, Trace trace, int start) {
        return IntStream.range(start, trace.rows())
                .filter(row -> trace.phase(row) != phase)
                .findFirst()
                .orElse(trace.rows());
    }

    private static boolean isInFlight(Phase phase) {
        return phase == Phase.RISE || phase == Phase.FALL;
    }
}
