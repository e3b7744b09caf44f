package dev.footwork.motor.jump;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.state.LegState;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;

/** Gives the body its whole speed at once. */
final class ImpulseJump implements JumpModel {
    private final double gravity;
    private final double height;

    ImpulseJump(Settings settings) {
        gravity = settings.get(GravitySettings.ACCELERATION);
        height = settings.get(JumpSettings.HEIGHT);
    }

    @Override
    public void start(MotorState state) {
        state.legs.rate = -speedWithoutFooting(state);
        state.phase = Phase.RISE;
        state.jump.jumping = true;
    }

    /** From v^2 = 2 g h, where h is counted from however deep the legs are to the peak over the standing pose. */
    @Override
    public double speedWithoutFooting(MotorState state) {
        return Math.sqrt(2 * gravity * Math.max(0, height + state.legs.depth - state.legs.standingDepth));
    }

    @Override
    public void liftOff(LegState legs) {}

    @Override
    public boolean isInstant() {
        return true;
    }
}
