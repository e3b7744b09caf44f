package dev.footwork.motor.jump;

import dev.footwork.level.UniformGravity;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.state.LegState;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import dev.footwork.motor.state.TickReport;

/** Loads the spring legs and lets them go. It has no launch speed of its own: that is whatever the legs make. */
final class CrouchJump implements JumpModel {
    /** A wind-up that has not lifted off after this long never will, in seconds. */
    private static final double LONGEST_WIND_UP = 30;

    private final boolean repeatable;
    private final double gravity;

    /** The legs at the lift-off of a jump from rest; still, if it never lifts off. */
    private final LegState fromRest;

    CrouchJump(Settings settings) {
        repeatable = settings.get(JumpSettings.REPEATABLE);
        gravity = settings.get(GravitySettings.ACCELERATION);
        fromRest = rehearse(settings);
    }

    private static LegState rehearse(Settings settings) {
        Legs legs = new SpringLegs(settings, new TickReport(UniformGravity.Y_UP));
        MotorState state = new MotorState();
        state.legs.depth = legs.standingDepth();
        state.phase = Phase.CROUCH;
        boolean exact = TimingSettings.isExact(settings);
        double tick = TimingSettings.tickSeconds(settings);
        for (double time = 0; time < LONGEST_WIND_UP && state.phase.isWindUp(); time += tick) {
            if (exact) {
                legs.bear(state, tick);
            } else {
                legs.step(state, tick, false);
            }
            if (state.phase.isWindUp() && state.legs.isLiftingOff()) {
                return state.legs;
            }
        }
        return new LegState();
    }

    @Override
    public void start(MotorState state) {
        state.phase = Phase.CROUCH;
    }

    /** There is nothing to crouch against, so the body gets at once the energy that a crouch would have given it. */
    @Override
    public double speedWithoutFooting(MotorState state) {
        return fromRest.rate < 0 ? Math.sqrt(fromRest.rate * fromRest.rate + 2 * gravity * state.legs.depth) : 0;
    }

    @Override
    public void liftOff(LegState legs) {
        if (repeatable) {
            legs.depth = fromRest.depth;
            legs.rate = fromRest.rate;
        }
    }

    @Override
    public boolean isInstant() {
        return false;
    }
}
