package dev.footwork.cli;

import dev.footwork.geometry.Progress;
import java.io.PrintWriter;

/** Says how far slow work has come, on a line every few seconds. Quick work says nothing. */
final class ProgressLines implements Progress {
    private static final long NANOS_APART = 3_000_000_000L;

    private final PrintWriter err;
    private long last = System.nanoTime();

    ProgressLines(PrintWriter err) {
        this.err = err;
    }

    @Override
    public synchronized void reach(double share) {
        if (System.nanoTime() - last > NANOS_APART) {
            last = System.nanoTime();
            err.println((int) (100 * share) + " % done");
        }
    }
}
