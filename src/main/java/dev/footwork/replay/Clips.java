package dev.footwork.replay;

import dev.footwork.motor.state.MoveKind;
import dev.footwork.motor.state.Phase;
import dev.footwork.mover.Support;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Cuts a part out of a take. The part starts where the trace had the character, and at its speed, so a change of
 * settings acts from there and not from all that went before.
 */
public final class Clips {
    /** A jump is shown from this long before its press, in seconds. */
    private static final double RUN_UP = 1;

    /** And for at least this long after the press, and after the landing. */
    private static final double LEAST_JUMP = 2;

    private static final double RUN_OUT = 0.7;

    /** A press that is not answered within this many seconds made no jump. */
    private static final double LONGEST_DELAY = 1;

    private Clips() {}

    /** A take cannot start in a jump or a move, so this starts at the last footing at or before {@code from}. */
    public static Take trim(Take take, Trace trace, double from, double to) {
        int row = trace.rowAt(from);
        while (row > 0 && !hasFooting(trace, row)) {
            row--;
        }
        if (row == 0) {
            return new Take(to, take.keysUntil(to), take.spawn());
        }
        Moment start = new Moment(trace, row, 0);
        double facing = start.angle(Channel.FACING);
        List<TakeKey> played = take.keysUntil(trace.time(row - 1));
        List<TakeKey> all = take.keysUntil(to);
        // A button that was down before the start must not become a press.
        TakeKey opening = played.stream()
                .reduce(TakeKey.at(0).looking(0, 0), TakeKey::then)
                .withoutPresses();
        double startTime = trace.time(row);
        List<TakeKey> keys = Stream.concat(Stream.of(opening), all.stream().skip(played.size()))
                .map(key -> key.shifted(-startTime, -facing))
                .toList();
        return new Take(to - startTime, keys, start.spawn(facing).moving(start.velocity()));
    }

    /** The last jump that was pressed by {@code time}, or else the first; empty if there is none. */
    public static Optional<Take> jumpBefore(Take take, Trace trace, double time) {
        List<Double> presses = take.presses().stream()
                .filter(press -> isAnswered(trace, press))
                .toList();
        return presses.stream()
                .filter(press -> press <= time)
                .reduce((earlier, later) -> later)
                .or(() -> presses.stream().findFirst())
                .map(press -> trim(
                        take,
                        trace,
                        runUp(trace, press),
                        Math.max(press + LEAST_JUMP, landing(trace, press) + RUN_OUT)));
    }

    /** A press at the very end of a trace may be yet to be answered. */
    private static boolean isAnswered(Trace trace, double press) {
        return IntStream.rangeClosed(trace.rowAt(press) + 1, trace.rowAt(press + LONGEST_DELAY))
                .anyMatch(row -> trace.phase(row) == Phase.CROUCH || trace.liftsOff(row));
    }

    /** Where an earlier jump is still in the air a second before the press, the run-up starts at its landing. */
    private static double runUp(Trace trace, double press) {
        return IntStream.rangeClosed(trace.rowAt(press - RUN_UP), trace.rowAt(press))
                .filter(row -> row >= trace.startOfStretch(press - RUN_UP, press) && hasFooting(trace, row))
                .mapToDouble(trace::time)
                .findFirst()
                .orElse(press);
    }

    private static double landing(Trace trace, double press) {
        int row = trace.rowAt(trace.liftOffAfter(press).orElse(press)) + 1;
        while (row < trace.rows() && !hasFooting(trace, row)) {
            row++;
        }
        return trace.time(Math.min(row, trace.rows() - 1));
    }

    private static boolean hasFooting(Trace trace, int row) {
        boolean settled = trace.phase(row) == Phase.NONE || trace.phase(row) == Phase.LAND;
        return settled
                && trace.move(row) == MoveKind.NONE
                && (trace.support(row) == Support.GROUND || trace.support(row).isInVolume());
    }
}
