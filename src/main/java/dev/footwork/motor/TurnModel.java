package dev.footwork.motor;

import dev.footwork.geometry.Angles;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.TurnSettings;

/** A rule for which way the figure faces. */
interface TurnModel {
    /** Updates the facing for one tick. */
    void turn(MotorState state, Intent intent, double secondsOnGround);

    static TurnModel of(Settings settings) {
        return switch (settings.get(TurnSettings.MODEL)) {
            case LOOK -> (state, intent, secondsOnGround) -> state.facing = Angles.wrap(intent.lookYaw);
            case SMOOTH_DAMP -> new SmoothDampTurn(settings);
            case BLEND -> new BlendTurn(settings);
        };
    }
}
