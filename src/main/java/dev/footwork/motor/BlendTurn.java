package dev.footwork.motor;

import dev.footwork.geometry.Angles;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.TimingSettings;
import dev.footwork.motor.settings.TurnSettings;

/** Gives up a fixed share of the remaining turn in each moment, on the ground and with the stick well over. */
final class BlendTurn implements TurnModel {
    /** The smoothing is stated for one tick at this rate, in hertz. */
    private static final double REFERENCE_RATE = 50;

    private static final double STICK_THRESHOLD = 0.1;

    private final double keptPerTick;

    BlendTurn(Settings settings) {
        keptPerTick = StrictMath.pow(
                settings.get(TurnSettings.SMOOTHING), REFERENCE_RATE * TimingSettings.tickSeconds(settings));
    }

    @Override
    public void turn(MotorState state, Intent intent) {
        if (state.body.isGrounded() && intent.stickLength > STICK_THRESHOLD) {
            state.facing = Angles.wrap(state.travelYaw + keptPerTick * Angles.wrap(state.facing - state.travelYaw));
        }
    }
}
