package dev.footwork.lab;

import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Range;

/** How imprecise a player's timing may be. A safe jump works wherever the press falls within this many seconds. */
public record PressWindow(double seconds) {
    public static final Range LEGAL = new Range(0, 1);
    public static final PressWindow DEFAULT = new PressWindow(0.2);

    /** A jump whose window is already too short to be safe may shrink to this fraction of its length. */
    private static final double SHRINK = 0.75;

    /** The seconds that a jump must go on allowing, if it allows {@code today} now. */
    public double toKeepOf(double today) {
        return today >= seconds ? seconds : Math.floor(100 * SHRINK * today) / 100;
    }

    /** Formats the press window in milliseconds, as in "200 ms". */
    public String text() {
        return Math.round(1000 * seconds) + " ms";
    }

    /** Reads text such as "200" or "200 ms". An error message refers to the value as {@code subject}. */
    public static PressWindow parseMilliseconds(String subject, String text) throws InvalidSettingException {
        return new PressWindow(
                new Range(0, 1000 * LEGAL.max()).parse(subject, text.replaceFirst("\\s*ms\\s*$", "")) / 1000);
    }
}
