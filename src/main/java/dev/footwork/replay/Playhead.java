package dev.footwork.replay;

import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import java.util.List;

/** Turns a take's keys into the input of one tick after another. The list of keys may grow while it plays. */
final class Playhead {
    final HeldControls controls = new HeldControls();

    private final List<TakeKey> keys;
    private int next;

    Playhead(List<TakeKey> keys) {
        this.keys = keys;
    }

    Playhead copy() {
        return copyOnto(keys);
    }

    /** The other list must start with the keys that have been played. */
    Playhead copyOnto(List<TakeKey> otherKeys) {
        Playhead copy = new Playhead(otherKeys);
        copy.controls.set(controls);
        copy.next = next;
        return copy;
    }

    List<TakeKey> keys() {
        return keys;
    }

    /** The input of the tick that starts at {@code time}. */
    MotorInput advance(double time, MotorState state) {
        controls.input.buttons.clearPresses();
        while (next < keys.size() && keys.get(next).time() <= time + Run.TIME_TOLERANCE) {
            controls.apply(keys.get(next++));
        }
        return controls.aimedFor(state);
    }
}
