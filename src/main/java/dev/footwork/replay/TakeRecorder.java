package dev.footwork.replay;

import dev.footwork.level.Spawn;
import dev.footwork.motor.state.Button;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns live controls into a take's keys, one for each change. */
public final class TakeRecorder {
    private final Spawn spawn;
    private final List<TakeKey> keys;

    /** Null after keys that this did not record, so that its first key sets every control. */
    private @Nullable Controls last;

    /** Starts an empty take. */
    public TakeRecorder(Spawn spawn) {
        this(spawn, List.of());
        last = Controls.IDLE;
    }

    /** Goes on from the start of another take. */
    public TakeRecorder(Spawn spawn, List<TakeKey> opening) {
        this.spawn = spawn;
        keys = new ArrayList<>(opening);
    }

    /** A view that grows as keys are recorded, for runs to play from. */
    public List<TakeKey> keys() {
        return Collections.unmodifiableList(keys);
    }

    public void record(double time, Controls now) {
        if (!now.equals(last)) {
            keys.add(new TakeKey(
                    time,
                    changed(now, Controls::move),
                    changed(now, Controls::yaw),
                    changed(now, Controls::pitch),
                    changedButtons(now),
                    null));
            last = now;
        }
    }

    /** The take without its first keys, at a cost that does not depend on how many those are. */
    public Take after(int skippedKeys, double duration) {
        return new Take(duration, keys.subList(skippedKeys, keys.size()), spawn);
    }

    public Take finish(double duration) {
        return new Take(duration, keys, spawn);
    }

    private Map<Button, Boolean> changedButtons(Controls now) {
        return Button.ALL.stream()
                .filter(button -> changed(now, controls -> controls.held().contains(button)) != null)
                .collect(Collectors.toMap(button -> button, now.held()::contains));
    }

    private <T> @Nullable T changed(Controls now, Function<Controls, T> control) {
        return last != null && control.apply(now).equals(control.apply(last)) ? null : control.apply(now);
    }
}
