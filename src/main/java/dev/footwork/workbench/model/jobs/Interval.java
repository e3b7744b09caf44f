package dev.footwork.workbench.model.jobs;

/**
 * A wait of some seconds which, once the display no longer keeps up, also lasts for some frames. Work that repeats at
 * such an interval is brisk on a fast machine, and leaves most frames alone on a slow one.
 */
public final class Interval {
    private static final double SLOW_FRAME_SECONDS = 1.0 / 45;

    private final double leastSeconds;
    private final int leastSlowFrames;
    private double seconds;
    private long frames;

    public Interval(double leastSeconds, int leastSlowFrames) {
        this.leastSeconds = leastSeconds;
        this.leastSlowFrames = leastSlowFrames;
    }

    public void advance(double frameSeconds) {
        seconds += frameSeconds;
        frames++;
    }

    public boolean isDue() {
        return seconds >= leastSeconds && (frames >= leastSlowFrames || seconds < frames * SLOW_FRAME_SECONDS);
    }

    public void restart() {
        seconds = 0;
        frames = 0;
    }
}
