package dev.footwork.lab;

import dev.footwork.motor.settings.groups.TimingSettings;

/**
 * The ticks that the searches for one preset's gaps and ledges may play between them. It counts work and not time, so
 * every machine gives up at the same place.
 */
final class ReachBudget {
    /** The slowest built-in preset needs 2.3 million at the highest tick rate. */
    private static final int TICKS = 3_000_000;

    static final Warning WARNING = new Warning(
            TimingSettings.TICK_RATE,
            "Some gaps and ledges take too many ticks to measure, and are left out.",
            "Lower the tick rate, or shorten the jump.",
            Health.SOUND);

    private int left = TICKS;

    void spend(int ticks) {
        left -= ticks;
    }

    boolean isSpent() {
        return left <= 0;
    }
}
