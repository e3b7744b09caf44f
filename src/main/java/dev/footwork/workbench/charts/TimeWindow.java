package dev.footwork.workbench.charts;

import dev.footwork.replay.Run;
import dev.footwork.workbench.model.Player;

/** The stretch of time that the charts show, in seconds. */
record TimeWindow(double from, double to) {
    private static final double LIVE_SECONDS = 6;
    private static final double LONGEST_PAGE = 10;
    private static final double SHORTEST_PAGE = 1;

    /** Live play scrolls. A take is shown whole, or if it is long a page at a time, the last page being full too. */
    static TimeWindow of(Player player) {
        double time = player.timeProperty().get();
        if (player.isLive()) {
            return new TimeWindow(Math.max(0, time - LIVE_SECONDS), Math.max(LIVE_SECONDS, time));
        }
        double duration = Math.max(SHORTEST_PAGE, player.duration());
        double end =
                duration - LONGEST_PAGE * Math.floor(Math.max(0, duration - time - Run.TIME_TOLERANCE) / LONGEST_PAGE);
        return new TimeWindow(Math.max(0, end - LONGEST_PAGE), Math.max(end, Math.min(duration, LONGEST_PAGE)));
    }

    double shareOf(double time) {
        return Math.max(0, Math.min(1, (time - from) / (to - from)));
    }

    double timeAt(double share) {
        return from + share * (to - from);
    }
}
