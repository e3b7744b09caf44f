package dev.footwork.lab;

import dev.footwork.motor.settings.Range;
/** How far a player's press may stray: a safe jump works wherever in so many seconds the press falls. */
public record PressWindow(double seconds) {
    public static final Range LEGAL = new Range(0, 1);
    public static final PressWindow DEFAULT = new PressWindow(0.2);

    /** As people say it, such as "200 ms". */
    public String text() {
        return Math.round(1000 * seconds) + " ms";
    }
}
