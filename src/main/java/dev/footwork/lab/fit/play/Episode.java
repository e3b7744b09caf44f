package dev.footwork.lab.fit.play;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A part of a recording that can be played by itself, with a guess at what the player did in it.
 *
 * @param <E> the kind of episode
 */
public interface Episode<E extends Episode<E>> {
    /** Where the times of an episode's input come from. */
    enum Source {
        /** They are read from the motion. */
        MOTION,
        /** They are a take's, but the motion may lag behind it. */
        TAKE_ROUGHLY,
        /** They are a take's, and act at the next tick, as they do in a run. */
        TAKE
    }

    /** What the fit may adjust of the input, in seconds, radians and metres a second. */
    double[] unknowns();

    E with(double[] unknowns);

    /** How many numbers of the input are not given. */
    default int guessed() {
        return unknowns().length;
    }

    /** The metres by which the motor misses each recorded value. */
    double[] misses(Rehearsal rehearsal);

    /** For each value, the seconds into a motion that others repeat; endless in any other motion, and NaN at rest. */
    default double[] phases() {
        return new double[0];
    }

    /** How many recorded values there are. */
    int count();

    /** Deals the first of some unknowns out to episodes, in their order. */
    static <E extends Episode<E>> List<E> with(List<E> episodes, double[] unknowns) {
        List<E> changed = new ArrayList<>();
        int next = 0;
        for (E episode : episodes) {
            int count = episode.unknowns().length;
            changed.add(episode.with(Arrays.copyOfRange(unknowns, next, next + count)));
            next += count;
        }
        return changed;
    }
}
