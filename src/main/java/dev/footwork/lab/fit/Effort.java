package dev.footwork.lab.fit;

import dev.footwork.geometry.Progress;
import dev.footwork.motor.jump.Flight;
import dev.footwork.motor.settings.Settings;
import org.jspecify.annotations.Nullable;

/**
 * Hands out rehearsals, and counts the work that they do. A fit is limited by that count and not by the clock, so it
 * gives the same answer on any machine.
 */
final class Effort {
    /** The ticks that a whole fit aims to stay within. */
    private static final double BUDGET = 9_000_000;

    /** So much of the budget always counts as left, or a hard jump would leave nothing for the walk. */
    private static final double RESERVE = 0.1;

    /** A descent may finish although its stage has used up its share, but not by more than this much of the budget. */
    private static final double GRACE = 0.05;

    /** In seconds. The search plays air drag in these longer spans, which err by about a millimetre in a metre. */
    private static final double ROUGH_DRAG_SPAN = 1.0 / 120;

    private final Progress progress;
    private final double longestJump;
    private double spent;
    private double limit = BUDGET;
    private double dragSpan = ROUGH_DRAG_SPAN;
    private @Nullable Rehearsal latest;

    Effort(Progress progress, double longestJump) {
        this.progress = progress;
        this.longestJump = longestJump;
    }

    Rehearsal rehearse(Settings settings) {
        // Most fits end long before the budget does, so the bar is quick at first and never quite fills.
        progress.reach(spent / (spent + BUDGET / 10));
        if (latest == null || !latest.settings().equals(settings)) {
            latest = new Rehearsal(settings, this, dragSpan);
        }
        return latest;
    }

    /** From now on, rehearsals play exactly as the real motor does. */
    void refine() {
        dragSpan = Flight.DRAG_SPAN;
        latest = null;
    }

    /** The seconds for which a jump and its landing are played at most. */
    double longestJump() {
        return longestJump;
    }

    void spend(double ticks) {
        spent += ticks;
    }

    /** Lets the next stage of the search have a share of what is left. */
    void allow(double share) {
        limit = spent + share * Math.max(RESERVE * BUDGET, BUDGET - spent);
    }

    /** Whether the whole budget is gone, after which nothing is started afresh. */
    boolean isOverdrawn() {
        return spent > BUDGET;
    }

    /** Whether even a descent that is under way has to stop. */
    boolean isExhausted() {
        return spent > limit + GRACE * BUDGET;
    }

    boolean isSpent() {
        return spent > limit;
    }
}
