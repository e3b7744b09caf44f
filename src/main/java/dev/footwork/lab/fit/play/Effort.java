package dev.footwork.lab.fit.play;

import dev.footwork.geometry.Progress;
import dev.footwork.motor.jump.Flight;
import dev.footwork.motor.settings.Settings;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/**
 * Hands out rehearsals, and counts the work that they do. A fit is limited by that count and not by the clock, so it
 * gives the same answer on any machine.
 */
public final class Effort {
    /** The ticks that a whole fit aims to stay within. */
    private static final double BUDGET = 11_000_000;

    /** So much of the budget always counts as left, or a hard jump would leave nothing for the walk. */
    private static final double RESERVE = 0.1;

    /** A descent may finish although its stage has used up its share, but not by more than this much of the budget. */
    private static final double GRACE = 0.05;

    /** In seconds. The search plays air drag in these longer spans, which err by about a millimetre in a metre. */
    private static final double ROUGH_DRAG_SPAN = 1.0 / 120;

    private final Progress progress;
    private final double longestJump;
    private final LongAdder fifths = new LongAdder();
    private double limit = BUDGET;
    private double dragSpan = ROUGH_DRAG_SPAN;
    private @Nullable Rehearsal latest;

    public Effort(Progress progress, double longestJump) {
        this.progress = progress;
        this.longestJump = longestJump;
    }

    public Rehearsal rehearse(Settings settings) {
        // Most fits end long before the budget does, so the bar is quick at first and never quite fills.
        progress.reach(spent() / (spent() + BUDGET / 10));
        if (latest == null || !latest.settings().equals(settings)) {
            latest = new Rehearsal(settings, this, dragSpan);
        }
        return latest;
    }

    /** From now on, rehearsals play exactly as the real motor does. */
    public void refine() {
        dragSpan = Flight.DRAG_SPAN;
        latest = null;
    }

    /** The seconds for which a jump and its landing are played at most. */
    public double longestJump() {
        return longestJump;
    }

    /** Any thread may call this. It counts whole fifths of a tick, so that the sum is the same in any order. */
    public void spend(double ticks) {
        fifths.add((long) (5 * ticks));
    }

    private double spent() {
        return fifths.sum() / 5.0;
    }

    /** Lets the next stage of the search have a share of what is left. */
    public void allow(double share) {
        limit = spent() + share * Math.max(RESERVE * BUDGET, BUDGET - spent());
    }

    /** Whether the whole budget is gone, after which nothing is started afresh. */
    public boolean isOverdrawn() {
        return spent() > BUDGET;
    }

    /** Whether even a descent that is under way has to stop. */
    public boolean isExhausted() {
        return spent() > limit + GRACE * BUDGET;
    }

    public boolean isSpent() {
        return spent() > limit;
    }
}
