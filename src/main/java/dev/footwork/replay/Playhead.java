package dev.footwork.replay;

import dev.footwork.geometry.Vectors;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Turns a take's keys into the input of one tick after another. The list of keys may grow while it plays. */
final class Playhead {
    final MotorInput input = new MotorInput();

    private final List<TakeKey> keys;
    private final Vector3d offset = new Vector3d();
    private int next;
    private @Nullable Vector3dc toward;

    Playhead(List<TakeKey> keys) {
        this.keys = keys;
    }

    Playhead copy() {
        return copyOnto(keys);
    }

    /** The other list must start with the keys that have been played. */
    Playhead copyOnto(List<TakeKey> otherKeys) {
        Playhead copy = new Playhead(otherKeys);
        copy.input.set(input);
        copy.next = next;
        copy.toward = toward;
        return copy;
    }

    List<TakeKey> keys() {
        return keys;
    }

    /** The input of the tick that starts at {@code time}. */
    MotorInput advance(double time, MotorState state) {
        input.buttons.clearPresses();
        while (next < keys.size() && keys.get(next).time() <= time + Run.TIME_TOLERANCE) {
            apply(keys.get(next++));
        }
        if (toward != null) {
            aim(toward, state);
        }
        return input;
    }

    private void apply(TakeKey key) {
        if (key.move() != null) {
            input.moveRight = key.move().right();
            input.moveForward = key.move().forward();
        }
        if (key.yaw() != null) {
            input.yaw = key.yaw();
            toward = null;
        }
        if (key.toward() != null) {
            toward = key.toward();
        }
        if (key.pitch() != null) {
            input.pitch = key.pitch();
        }
        for (int i = 0; i < Button.ALL.size(); i++) {
            Boolean down = key.buttons().get(Button.ALL.get(i));
            if (down != null) {
                input.buttons.update(Button.ALL.get(i), down);
            }
        }
    }

    private void aim(Vector3dc target, MotorState state) {
        Vectors.flatten(target.sub(state.body.feet, offset), state.body.up);
        if (offset.lengthSquared() > Vectors.NEGLIGIBLE_SQUARED) {
            input.yaw = state.yawOf(offset, offset);
        }
    }
}
