package dev.footwork.replay;

import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.motor.state.Button;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Recorded input. It is stamped in seconds, so it plays at any tick rate.
 *
 * @param keys in order of time
 * @param spawn where it starts, if not at the level's spawn
 */
public record Take(
        double duration, List<TakeKey> keys, @Nullable Spawn spawn) {
    /** The longest take, in seconds. */
    public static final double MAX_DURATION = 3600;

    public Take {
        keys = List.copyOf(keys);
    }

    public static Take of(double duration, TakeKey... keys) {
        return new Take(duration, List.of(keys), null);
    }

    public Take from(Spawn start) {
        return new Take(duration, keys, start);
    }

    /** The keys that a tick that starts at {@code time} has seen. */
    public List<TakeKey> keysUntil(double time) {
        return keys.stream()
                .takeWhile(key -> key.time() <= time + Run.TIME_TOLERANCE)
                .toList();
    }

    /** The times at which the jump button goes down. */
    public List<Double> presses() {
        List<Double> presses = new ArrayList<>();
        boolean held = false;
        for (TakeKey key : keysUntil(duration)) {
            boolean down = key.buttons().getOrDefault(Button.JUMP, held);
            if (down && !held) {
                presses.add(key.time());
            }
            held = down;
        }
        return presses;
    }

    /** Whether it never moves the stick or presses a button that starts something. */
    public boolean isIdle() {
        return keysUntil(duration).stream().allMatch(key -> key.equals(key.withoutPresses()))
                && keys.stream()
                        .allMatch(key -> key.move() == null || key.move().isAtRest());
    }

    public Spawn spawnIn(Level level) {
        return spawn == null ? level.spawn() : spawn;
    }
}
