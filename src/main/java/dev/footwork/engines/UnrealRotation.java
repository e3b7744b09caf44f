package dev.footwork.engines;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.TurnSettings;
import java.util.Optional;

/**
 * Which way Unreal's figure faces. It follows the controller's yaw, or turns at a steady rate. A figure that eases
 * takes the same time for a turn of any size, so the two can agree on only one: a right angle.
 */
record UnrealRotation(Settings settings) {
    /** A turn is timed until this share of it is left. */
    private static final double LEFT = 0.1;

    /** A critically damped spring has (1 + x) e^-x of its way left, which is a tenth at this x = 2 t / smoothTime. */
    private static final double DAMPED_PHASE = 3.88972;

    /** The blend's smoothing is stated for a tick of this many seconds. */
    private static final double BLEND_TICK = 1.0 / 50;

    /** Less than any frame, in seconds, so that a turn that is made at once has a finite rate. */
    private static final double AT_ONCE = 1e-3;

    boolean followsController() {
        return settings.get(TurnSettings.MODEL) == TurnSettings.Model.LOOK;
    }

    double degreesASecond() {
        if (isSteady()) {
            return settings.get(TurnSettings.RATE);
        }
        return followsController() ? 0 : (1 - LEFT) * 90 / seconds();
    }

    Optional<String> loss() {
        return followsController() || isSteady()
                ? Optional.empty()
                : Optional.of("the figure makes 90 %% of a half turn in %s s → %s s, at a steady rate"
                        .formatted(Decimals.fixed(seconds(), 3), Decimals.fixed(2 * seconds(), 3)));
    }

    private boolean isSteady() {
        return settings.get(TurnSettings.MODEL) == TurnSettings.Model.STEADY;
    }

    private double seconds() {
        double eased = settings.get(TurnSettings.MODEL) == TurnSettings.Model.BLEND
                ? BLEND_TICK * StrictMath.log(LEFT) / StrictMath.log(settings.get(TurnSettings.SMOOTHING))
                : DAMPED_PHASE * settings.get(TurnSettings.SMOOTH_TIME) / 2;
        return Math.max(AT_ONCE, eased);
    }
}
