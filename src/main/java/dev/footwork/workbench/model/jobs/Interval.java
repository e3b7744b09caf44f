package dev.footwork.workbench.model.jobs;

/**
 * A wait of some seconds and some frames, whichever is longer. Work that repeats at such an interval takes no larger a
 * share of a slow display's frames than of a fast one's.
 */
public final class Interval {
    private final double leastSeconds;
    private final int leastFrames;
    private double seconds;
    private long frames;

    public Interval(double leastSeconds, int leastFrames) {
        this.leastSeconds = leastSeconds;
        this.leastFrames = leastFrames;
    }

    public void advance(double frameSeconds) {
        seconds += frameSeconds;
        frames++;
    }

    public boolean isDue() {
        return seconds >= leastSeconds && frames >= leastFrames;
    }

    public void restart() {
        seconds = 0;
        frames = 0;
    }
}
