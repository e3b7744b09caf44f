package dev.footwork.motor;

import dev.footwork.motor.settings.JumpSettings;
import dev.footwork.motor.settings.Settings;

/** How a granted jump gets its speed. */
interface JumpModel {
    /** Starts a jump with the feet on the ground. The legs then carry it to lift-off. */
    void start(MotorState state);

    /** The launch speed of a jump granted with nothing to push against: in coyote time, or sliding. */
    double speedWithoutFooting(MotorState state);

    /** Has the last word on the legs' state at the lift-off of a jump. */
    void liftOff(LegState legs);

    /** Whether the speed comes on the press. Otherwise the feet must really be down, whatever a probe says. */
    boolean isInstant();

    static JumpModel of(Settings settings) {
        return switch (settings.get(JumpSettings.MODEL)) {
            case IMPULSE -> new ImpulseJump(settings);
            case CROUCH -> new CrouchJump(settings);
        };
    }
}
