package dev.footwork.report;

import dev.footwork.replay.Side;
import java.util.Optional;

/** The votes of a blind trial. */
public record Tally(int forA, int forB, int undecided) {
    public static final Tally NONE = new Tally(0, 0, 0);

    public Tally plus(Optional<Side> vote) {
        return vote.map(side ->
                        side == Side.A ? new Tally(forA + 1, forB, undecided) : new Tally(forA, forB + 1, undecided))
                .orElse(new Tally(forA, forB, undecided + 1));
    }

    public int rounds() {
        return forA + forB + undecided;
    }

    public int votesFor(Side side) {
        return side == Side.A ? forA : forB;
    }

    /** How often a fair coin would split the decided votes at least this unevenly: the two-sided sign test. */
    public double chance() {
        int votes = forA + forB;
        double term = StrictMath.pow(0.5, votes);
        double tail = 0;
        for (int heads = 0; heads <= Math.min(forA, forB); heads++) {
            tail += term;
            term *= (votes - heads) / (heads + 1.0);
        }
        return Math.min(1, 2 * tail);
    }

    /** A sentence that says whether the votes show a real preference. */
    public String verdict() {
        if (forA == forB) {
            return "Neither was preferred.";
        }
        long percent = Math.round(100 * chance());
        return "%s was preferred. Tossing a coin gives a split this uneven %s of the time."
                .formatted(forA > forB ? Side.A : Side.B, percent == 0 ? "under 1 %" : percent + " %");
    }
}
