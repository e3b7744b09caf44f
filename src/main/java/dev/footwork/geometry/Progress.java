package dev.footwork.geometry;

import java.util.concurrent.CancellationException;

/** Receives progress reports from slow work. It may stop the work by throwing a {@link CancellationException}. */
@FunctionalInterface
public interface Progress {
    Progress UNWATCHED = share -> {};

    /** Takes the share that is done, from 0 to 1. */
    void reach(double share);

    /** Returns the progress of a part of the work that runs between two fractions of the whole. */
    default Progress part(double from, double to) {
        return share -> reach(from + share * (to - from));
    }
}
