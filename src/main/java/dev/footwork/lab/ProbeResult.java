package dev.footwork.lab;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.replay.Take;
import dev.footwork.replay.Trace;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/**
 * What a probe found at one pace.
 *
 * @param amount the press window in seconds if the jump is made; otherwise how many metres short or low it was
 * @param margin a single number for the solver: the press window if the jump is made, and otherwise a negative number
 *     in proportion to the nearest miss
 * @param attempt the attempt in the middle of the press window, or else the nearest miss
 * @param moves the moves that the jump is made with
 * @param unaided the press window in seconds that is left without those moves, if the jump is still made
 */
public record ProbeResult(
        Verdict verdict,
        double amount,
        double margin,
        Optional<Attempt> attempt,
        List<MoveSwitch> moves,
        OptionalDouble unaided) {
    /**
     * Press windows are capped at this many seconds, because some never close. A character that stands at the foot of a
     * ledge can jump on to it at any time.
     */
    public static final double WIDEST_WINDOW = PressWindow.LEGAL.max();

    static final ProbeResult NO_FOOTING = new ProbeResult(Verdict.NO_FOOTING, 0, Double.NaN, Optional.empty());
    static final ProbeResult ENDLESS = new ProbeResult(Verdict.ENDLESS, 0, Double.NaN, Optional.empty());

    /** The outcome of a probe. */
    public enum Verdict {
        NEEDS_NO_JUMP,
        MADE,
        SHORT,
        TOO_LOW,
        /** The character gets far enough and high enough, but does not stay on the landing. */
        OVERSHOOTS,
        /** The body cannot stand at one of the two places. */
        NO_FOOTING,
        /** The flight is too long to search. */
        ENDLESS
    }

    /** An attempt that can be replayed, with the stretch of time over which its arc should be drawn. */
    public record Attempt(Take take, Trace trace, Range arc) {}

    ProbeResult(Verdict verdict, double amount, double margin, Optional<Attempt> attempt) {
        this(verdict, amount, margin, attempt, List.of(), OptionalDouble.empty());
    }

    ProbeResult aidedBy(List<MoveSwitch> needed, ProbeResult plain) {
        OptionalDouble without = plain.isMade() ? OptionalDouble.of(plain.amount) : OptionalDouble.empty();
        return new ProbeResult(verdict, amount, margin, attempt, needed, without);
    }

    public boolean isMade() {
        return margin >= 0;
    }

    /**
     * This is not the opposite of {@link #isMade}, because a probe that could not be run is neither made nor missed.
     */
    public boolean isMissed() {
        return margin < 0;
    }

    /** As in "180 ms" or "0.40 m short". */
    public String brief() {
        return switch (verdict) {
            case NEEDS_NO_JUMP -> "needs no jump";
            case MADE -> amount >= WIDEST_WINDOW ? "over 1 s" : milliseconds(amount);
            case SHORT -> metres() + " short";
            case TOO_LOW -> metres() + " too low";
            case OVERSHOOTS -> "overshoots";
            case NO_FOOTING -> "no footing";
            case ENDLESS -> "flies too long";
        };
    }

    /** As in "makes it, 180 ms" or "makes it, 180 ms with a dash". */
    public String text() {
        return ((verdict == Verdict.MADE ? "makes it, " : "") + brief() + " " + aid()).strip();
    }

    /** As in "with a dash and a glide" or "with a dash (40 ms without)". It is empty for a jump that needs no move. */
    public String aid() {
        if (moves.isEmpty()) {
            return "";
        }
        String all = moves.stream().map(ProbeResult::noun).collect(Collectors.joining(", "));
        return "with " + all.replaceFirst(", ([^,]*)$", " and $1")
                + (unaided.isPresent() ? " (" + milliseconds(unaided.getAsDouble()) + " without)" : "");
    }

    private static String noun(MoveSwitch move) {
        return move == MoveSwitch.DUCK ? "a duck" : "a " + move.title().toLowerCase(Locale.ROOT);
    }

    private static String milliseconds(double seconds) {
        return Math.max(1, Math.round(1000 * seconds)) + " ms";
    }

    private String metres() {
        return Decimals.fixed(Math.max(0.01, amount), 2) + " m";
    }
}
