package dev.footwork.lab;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Take;
import dev.footwork.replay.Trace;
import java.util.Optional;

/**
 * What a probe found at one pace.
 *
 * @param amount the press window in seconds if the jump is made; otherwise the metres that the verdict speaks of
 * @param margin one number to solve for: the window, or below 0 in step with how far off the nearest miss is
 * @param attempt the one in the middle of the window, or the nearest miss
 */
public record ProbeResult(Verdict verdict, double amount, double margin, Optional<Attempt> attempt) {
    /** Windows are not told apart beyond this many seconds. A press at the foot of a ledge has no end at all. */
    public static final double WIDEST_WINDOW = PressWindow.LEGAL.max();

    static final ProbeResult NO_FOOTING = new ProbeResult(Verdict.NO_FOOTING, 0, Double.NaN, Optional.empty());
    static final ProbeResult ENDLESS = new ProbeResult(Verdict.ENDLESS, 0, Double.NaN, Optional.empty());

    /** How it went. */
    public enum Verdict {
        NEEDS_NO_JUMP,
        MADE,
        SHORT,
        TOO_LOW,
        /** It gets far and high enough, and does not stay there. */
        OVERSHOOTS,
        /** The body cannot stand at one of the two places. */
        NO_FOOTING,
        /** The flight is too long to search. */
        ENDLESS
    }

    /** A run that anyone can play again, with the seconds between which its arc is worth drawing. */
    public record Attempt(Take take, Trace trace, Range arc) {}

    public boolean isMade() {
        return margin >= 0;
    }

    /** Not the opposite of being made: a probe that could not be run is neither. */
    public boolean isMissed() {
        return margin < 0;
    }

    /** As in "180 ms" or "0.40 m short". */
    public String brief() {
        return switch (verdict) {
            case NEEDS_NO_JUMP -> "needs no jump";
            case MADE -> amount >= WIDEST_WINDOW ? "over 1 s" : Math.max(1, Math.round(1000 * amount)) + " ms";
            case SHORT -> metres() + " short";
            case TOO_LOW -> metres() + " too low";
            case OVERSHOOTS -> "overshoots";
            case NO_FOOTING -> "no footing";
            case ENDLESS -> "flies too long";
        };
    }

    /** As in "makes it, 180 ms". */
    public String text() {
        return verdict == Verdict.MADE ? "makes it, " + brief() : brief();
    }

    private String metres() {
        return Decimals.fixed(Math.max(0.01, amount), 2) + " m";
    }
}
