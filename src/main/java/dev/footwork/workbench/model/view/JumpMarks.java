package dev.footwork.workbench.model.view;

import dev.footwork.motor.settings.Range;
import dev.footwork.motor.state.MoveKind;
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
 * @param end the landing, or the start of a move that takes over the fall
 */
public record JumpMarks(OptionalDouble bottom, double takeOff, double apex, double end, boolean lands) {
    public OptionalDouble landing() {
        return lands ? OptionalDouble.of(end) : OptionalDouble.empty();
    }

    /**
     * The jumps of a line that lie whole within a stretch of the axis. One with an air jump is left out, and so is one
     * whose rise is cut short by a dash.
     */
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
        int end = endOf(Phase.FALL, trace, falling);
        if (end > last || trace.cut(end) != Cut.NONE || trace.move(falling) == MoveKind.DASH) {
            return Optional.empty();
        }
        boolean lands = isFree(trace.move(end));
        if (lands && (end == falling || trace.phase(end) == Phase.RISE)) {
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
                bottom, onAxis.applyAsDouble(takeOff), onAxis.applyAsDouble(apex), onAxis.applyAsDouble(end), lands));
    }

    /** The first row from {@code start} on that is not in free flight in the phase, or else one past the end. */
    private static int endOf(Phase phase, Trace trace, int start) {
        return IntStream.range(start, trace.rows())
                .filter(row -> trace.phase(row) != phase || !isFree(trace.move(row)))
                .findFirst()
                .orElse(trace.rows());
    }

    /** Ducking leaves a flight as it is, and a duck slide starts only on the ground. */
    private static boolean isFree(MoveKind move) {
        return move == MoveKind.NONE || move == MoveKind.DUCK || move == MoveKind.DUCK_SLIDE;
    }

    private static boolean isInFlight(Phase phase) {
        return phase == Phase.RISE || phase == Phase.FALL;
    }
}
