package dev.footwork.motor.walk;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.CriticalDamper;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.settings.groups.TurnSettings;
import dev.footwork.motor.state.Intent;
import dev.footwork.motor.state.MotorState;

/** Follows the travel direction by the shorter way round, as a critically damped spring. */
final class SmoothDampTurn implements TurnModel {
    private final CriticalDamper damper;

    SmoothDampTurn(Settings settings) {
        double frequency = 2 / settings.get(TurnSettings.SMOOTH_TIME);
        double tick = TimingSettings.tickSeconds(settings);
        damper = TimingSettings.isExact(settings)
                ? CriticalDamper.exact(frequency, tick)
                : CriticalDamper.unity(frequency, tick);
    }

    @Override
    public void turn(MotorState state, Intent intent, double secondsOnGround) {
        double offset = Angles.wrap(state.facing - state.travelYaw);
        double next = damper.offsetAfter(offset, state.turnRate);
        boolean passedTarget = next * offset <= 0;
        state.turnRate = passedTarget ? 0 : damper.rateAfter(offset, state.turnRate);
        state.facing = Angles.wrap(state.travelYaw + (passedTarget ? 0 : next));
    }
}
