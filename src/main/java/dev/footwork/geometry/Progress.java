package dev.footwork.geometry;

import java.util.concurrent.CancellationException;

/** Hears how far slow work has come. It may stop the work by throwing a {@link CancellationException}. */
@FunctionalInterface
public interface Progress {
    Progress UNWATCHED = share -> {};

    /** Takes the share that is done, from 0 to 1. */
    void reach(double share);

    /** For a part of the work that runs between two shares of the whole. */
    default Progress part(double from, double to) {
        return share -> reach(from + share * (to - from));
    }
}
