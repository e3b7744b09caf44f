package dev.footwork.motor;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.TimingSettings;

/** Advances the walk, the jump, gravity and the legs through one tick, and moves the body. */
interface Integrator {
    void advance(MotorState state);

    static Integrator of(Settings settings, MotorParts parts) {
        double tick = TimingSettings.tickSeconds(settings);
        return switch (settings.get(TimingSettings.INTEGRATION)) {
            case EXACT -> new ExactIntegrator(parts, tick);
            case JUMP_THEN_GRAVITY -> new SteppedIntegrator(parts, tick, false);
            case GRAVITY_THEN_JUMP -> new SteppedIntegrator(parts, tick, true);
        };
    }
}
