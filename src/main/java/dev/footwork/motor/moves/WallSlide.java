package dev.footwork.motor.moves;

import dev.footwork.motor.jump.JumpRules;
import dev.footwork.motor.settings.groups.WallSettings;
import dev.footwork.motor.state.Intent;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.travel.Drive;
import dev.footwork.motor.travel.MotorParts;
import dev.footwork.motor.travel.Move;
import dev.footwork.motor.walk.Walk;
import dev.footwork.mover.Senses;

/** Pressing toward a wall while falling caps the fall. */
final class WallSlide implements Move {
    /** A wall that is this many metres away is touched. The gap lets a slide carry on over seams and round bends. */
    private static final double TOUCH = 0.02;

    private final Intent intent;
    private final Senses senses;
    private final Walk walk;
    private final double speed;

    WallSlide(MotorParts parts) {
        intent = parts.intent;
        senses = parts.mover.senses();
        walk = parts.walk;
        speed = parts.settings.get(WallSettings.SLIDE_SPEED);
    }

    @Override
    public void react(MotorState state) {
        state.moves.wall.sliding = slides(state);
    }

    @Override
    public double amend(MotorState state, Drive drive) {
        if (state.moves.wall.sliding) {
            drive.fallCap = speed;
        }
        drive.watching |= mightSlide(state);
        return Drive.FOR_NOW;
    }

    @Override
    public boolean wouldReact(MotorState trial) {
        return slides(trial) != trial.moves.wall.sliding;
    }

    private boolean slides(MotorState state) {
        return mightSlide(state) && senses.pressesWall(state.body, intent.direction, TOUCH);
    }

    /** A steered slide has a speed of its own, even down a wall that only just leans. */
    private boolean mightSlide(MotorState state) {
        return intent.isMoving()
                && state.isFalling()
                && !state.moves.isTakenOver()
                && state.moves.wall.lockLeft <= JumpRules.TIME_TOLERANCE
                && !walk.ridesSlope(state);
    }
}
