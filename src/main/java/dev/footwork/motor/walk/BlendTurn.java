package dev.footwork.motor.walk;

import dev.footwork.geometry.Angles;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.TurnSettings;
import dev.footwork.motor.state.Intent;
import dev.footwork.motor.state.MotorState;

/** Gives up a fixed share of the remaining turn in each moment, on the ground and with the stick well over. */
final class BlendTurn implements TurnModel {
    /** The smoothing is stated for one tick at this rate, in hertz. */
    private static final double REFERENCE_RATE = 50;

    private static final double STICK_THRESHOLD = 0.1;

    /** Per second. */
    private final double rate;

    BlendTurn(Settings settings) {
        rate = -REFERENCE_RATE * StrictMath.log(settings.get(TurnSettings.SMOOTHING));
    }

    @Override
    public void turn(MotorState state, Intent intent, double secondsOnGround) {
        if (secondsOnGround > 0 && intent.stickLength > STICK_THRESHOLD) {
            double kept = StrictMath.exp(-rate * secondsOnGround);
            state.facing = Angles.wrap(state.travelYaw + kept * Angles.wrap(state.facing - state.travelYaw));
        }
    }
}
