package dev.footwork.lab.reach;

import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3dc;

/**
 * How a character got to where it is, from the latest entry back to the spawn. Routes that start alike share their
 * entries, so the proof of every place costs little more than the places.
 */
sealed interface Trail {
    /** The spawn. */
    record Start() implements Trail {}

    /** A key that acts from this tick on. */
    record Cue(Trail before, int tick, TakeKey key) implements Trail {}

    /** A jump that has been made. */
    record Jumped(Trail before, Route.Jump jump) implements Trail {}

    /** The route that ends after so many ticks, with the feet at {@code end}. */
    default Route route(int ticks, double tickRate, Vector3dc end) {
        List<TakeKey> keys = new ArrayList<>();
        List<Route.Jump> jumps = new ArrayList<>();
        for (Trail entry = this; !(entry instanceof Start); ) {
            if (entry instanceof Cue cue) {
                keys.add(cue.key.movedTo(cue.tick / tickRate));
                entry = cue.before;
            } else if (entry instanceof Jumped jumped) {
                jumps.add(jumped.jump);
                entry = jumped.before;
            }
        }
        Collections.reverse(keys);
        Collections.reverse(jumps);
        keys.sort(Comparator.comparingDouble(TakeKey::time));
        return new Route(new Take(ticks / tickRate, keys, null), end, jumps);
    }
}
