package dev.footwork.lab;

import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import org.joml.Vector3dc;

/**
 * Moves the character once, at the top of its jump. The smallest move that turns a failed leap into a successful one
 * tells how far the leap missed.
 */
final class Nudge implements Leap.Judge {
    private final Leap.Judge judge;
    private final Vector3dc offset;
    private boolean rose;
    private boolean moved;

    Nudge(Leap.Judge judge, Vector3dc offset) {
        this.judge = judge;
        this.offset = offset;
    }

    @Override
    public double yaw(MotorState state) {
        return judge.yaw(state);
    }

    @Override
    public double altitude(MotorState state) {
        return judge.altitude(state);
    }

    @Override
    public double goalAltitude() {
        return judge.goalAltitude();
    }

    @Override
    public Leap.Verdict see(MotorState state, boolean spent) {
        rose |= state.phase == Phase.RISE;
        if (rose && !moved && state.phase == Phase.FALL) {
            state.body.feet.add(offset);
            moved = true;
        }
        return judge.see(state, spent);
    }
}
