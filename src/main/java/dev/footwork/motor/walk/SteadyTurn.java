package dev.footwork.motor.walk;

import dev.footwork.geometry.Angles;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.settings.groups.TurnSettings;
import dev.footwork.motor.state.Intent;
import dev.footwork.motor.state.MotorState;

/** Turns toward the stick by the shorter way round at a steady rate, for as long as the stick is pushed. */
final class SteadyTurn implements TurnModel {
    private final double degreesATick;

    SteadyTurn(Settings settings) {
        degreesATick = settings.get(TurnSettings.RATE) * TimingSettings.tickSeconds(settings);
    }

    @Override
    public void turn(MotorState state, Intent intent, double secondsOnGround) {
        if (intent.isMoving()) {
            double left = Angles.wrap(state.travelYaw - state.facing);
            state.facing = Angles.wrap(state.facing + Math.max(-degreesATick, Math.min(degreesATick, left)));
        }
    }
}
