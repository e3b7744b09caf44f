package dev.footwork.lab.fit;

import org.jspecify.annotations.Nullable;
import dev.footwork.geometry.Progress;
import dev.footwork.motor.settings.Settings;
/**
 * Hands out rehearsals, and counts the work that they do. A fit is limited by that count and not by the clock, so it
 * gives the same answer on any machine.
 */
final class Effort {
    /** The ticks that a whole fit may spend on its search. */
    private static final double BUDGET = 2_400_000;

    /** The share of the progress bar that is left when the budget is spent, for finishing. */
    private static final double FINISHING = 0.15;

    private final Progress progress;
    private final double longestJump;
    private double spent;
    private double limit = BUDGET;
    private @Nullable Rehearsal latest;

    Effort(Progress progress, double longestJump) {
        this.progress = progress;
        this.longestJump = longestJump;
    }

    Rehearsal rehearse(Settings settings) {
        progress.reach(Math.min(1, (1 - FINISHING) * spent / BUDGET));
        if (latest == null || !latest.settings().equals(settings)) {
            latest = new Rehearsal(settings, this);
        }
        return latest;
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
        limit = spent + share * (BUDGET - spent);
    }

    boolean isSpent() {
        return spent > limit;
    }
}
