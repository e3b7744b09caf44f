package dev.footwork.lab.fit;

/**
 * A part of a recording that can be played by itself, with a guess at what the player did in it.
 *
 * @param <E> the kind of episode
 */
interface Episode<E extends Episode<E>> {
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

    /** The same with the input exactly as the take has it, if it comes from one. */
    E pinned();

    /** The metres by which the motor misses each recorded value. */
    double[] misses(Rehearsal rehearsal);

    /** How many recorded values there are. */
    int count();
}
