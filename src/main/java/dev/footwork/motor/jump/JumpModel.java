package dev.footwork.motor.jump;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.state.LegState;
import dev.footwork.motor.state.MotorState;

/** How a granted jump gets its speed. */
public interface JumpModel {
    /** Starts a jump with the feet on the ground. The legs then carry it to lift-off. */
    void start(MotorState state);

    /** The launch speed of a jump granted with nothing to push against: in coyote time, or sliding. */
    double speedWithoutFooting(MotorState state);

    /** Has the last word on the legs' state at the lift-off of a jump. */
    void liftOff(LegState legs);

    /** Whether the speed comes on the press. Otherwise the feet must really be down, whatever the ground check says. */
    boolean isInstant();

    static JumpModel of(Settings settings) {
        return switch (settings.get(JumpSettings.MODEL)) {
            case IMPULSE -> new ImpulseJump(settings);
            case CROUCH -> new CrouchJump(settings);
        };
    }
}
