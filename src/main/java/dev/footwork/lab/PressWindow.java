package dev.footwork.lab;

import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Range;

/** How far a player's press may stray: a safe jump works wherever in so many seconds the press falls. */
public record PressWindow(double seconds) {
    public static final Range LEGAL = new Range(0, 1);
    public static final PressWindow DEFAULT = new PressWindow(0.2);

    /** As people say it, such as "200 ms". */
    public String text() {
        return Math.round(1000 * seconds) + " ms";
    }

    /** Reads such as "200" or "200 ms". A failure's message calls it {@code subject}. */
    public static PressWindow parseMilliseconds(String subject, String text) throws InvalidSettingException {
        return new PressWindow(
                new Range(0, 1000 * LEGAL.max()).parse(subject, text.replaceFirst("\\s*ms\\s*$", "")) / 1000);
    }
}
