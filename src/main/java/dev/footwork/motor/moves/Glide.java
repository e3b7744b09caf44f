package dev.footwork.motor.moves;

import dev.footwork.motor.settings.groups.GlideSettings;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.Intent;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.SwimState;
import dev.footwork.motor.travel.Drive;
import dev.footwork.motor.travel.MotorParts;
import dev.footwork.motor.travel.Move;
import dev.footwork.motor.walk.GlideWalk;
import dev.footwork.mover.Support;

/**
 * Holding jump while falling caps the fall, and steers at the glide's own speed. A leap from water does not glide, or
 * mashing would beat swimming.
 */
final class Glide implements Move {
    private final Intent intent;
    private final double fallSpeed;
    private final GlideWalk walk;

    Glide(MotorParts parts) {
        intent = parts.intent;
        fallSpeed = parts.settings.get(GlideSettings.FALL_SPEED);
        walk = new GlideWalk(parts.settings);
    }

    @Override
    public void react(MotorState state) {
        state.moves.gliding = intent.buttons.isHeld(Button.JUMP)
                && state.body.support == Support.AIR
                && state.isFalling()
                && !state.moves.isTakenOver()
                && !state.moves.wall.sliding
                && state.moves.swim.leap != SwimState.Leap.ALOFT;
    }

    @Override
    public double amend(MotorState state, Drive drive) {
        if (state.moves.gliding) {
            drive.fallCap = fallSpeed;
            drive.walk = walk;
        }
        return Drive.FOR_NOW;
    }
}
