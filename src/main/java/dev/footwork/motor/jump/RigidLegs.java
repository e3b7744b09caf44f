package dev.footwork.motor.jump;

import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import dev.footwork.motor.state.TickReport;

/** Legs with no give: the body moves with the feet. */
record RigidLegs(TickReport report) implements Legs {
    @Override
    public double standingDepth() {
        return 0;
    }

    @Override
    public double springForce(MotorState state) {
        return 0;
    }

    @Override
    public double damperForce(MotorState state) {
        return 0;
    }

    @Override
    public void adopt(MotorState state) {
        state.legs.settle(0);
        if (state.isOnLegs()) {
            state.phase = Phase.NONE;
            state.jump.jumping = false;
        }
    }

    @Override
    public double bear(MotorState state, double seconds) {
        report.elapsed += seconds;
        return seconds;
    }

    @Override
    public void step(MotorState state, double seconds, boolean skipForces) {}

    @Override
    public void absorb(MotorState state, double speed, double fall) {}

    @Override
    public void cushion(MotorState state, double rise) {}

    @Override
    public void relax(MotorState state) {
        if (state.phase == Phase.LAND) {
            state.phase = Phase.NONE;
        }
    }
}
