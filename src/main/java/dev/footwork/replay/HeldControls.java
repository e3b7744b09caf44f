package dev.footwork.replay;

import dev.footwork.geometry.Vectors;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The controls as the keys so far have left them. */
public final class HeldControls {
    public final MotorInput input = new MotorInput();
    private final Vector3d offset = new Vector3d();
    private @Nullable Vector3dc toward;

    public void set(HeldControls other) {
        input.set(other.input);
        toward = other.toward;
    }

    public void apply(TakeKey key) {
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

    /** The input for a tick of this character, with the look turned to the point that it stays on, if there is one. */
    public MotorInput aimedFor(MotorState state) {
        if (toward != null) {
            Vectors.flatten(toward.sub(state.body.feet, offset), state.body.up);
            if (offset.lengthSquared() > Vectors.NEGLIGIBLE_SQUARED) {
                input.yaw = state.yawOf(offset, offset);
            }
        }
        return input;
    }
}
