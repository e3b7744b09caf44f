package dev.footwork.motor.walk;

import dev.footwork.geometry.Angles;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.TurnSettings;
import dev.footwork.motor.state.Intent;
import dev.footwork.motor.state.MotorState;

/** A rule for which way the figure faces. */
public interface TurnModel {
    /** Updates the facing for one tick. */
    void turn(MotorState state, Intent intent, double secondsOnGround);

    static TurnModel of(Settings settings) {
        return switch (settings.get(TurnSettings.MODEL)) {
            case LOOK -> (state, intent, secondsOnGround) -> state.facing = Angles.wrap(intent.lookYaw);
            case SMOOTH_DAMP -> new SmoothDampTurn(settings);
            case BLEND -> new BlendTurn(settings);
            case STEADY -> new SteadyTurn(settings);
        };
    }
}
