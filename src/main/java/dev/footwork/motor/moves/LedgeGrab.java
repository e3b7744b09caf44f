package dev.footwork.motor.moves;

import dev.footwork.geometry.Vectors;
import dev.footwork.motor.jump.Flight;
import dev.footwork.motor.jump.JumpRules;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.LedgeSettings;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.Intent;
import dev.footwork.motor.state.LedgeState;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import dev.footwork.motor.travel.Drive;
import dev.footwork.motor.travel.MotorParts;
import dev.footwork.motor.travel.Move;
import dev.footwork.motor.walk.SteadyWalk;
import dev.footwork.mover.Body;
import dev.footwork.mover.Senses;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A character that is not rising, and presses toward a wall whose top is in reach, takes hold of it. Pressing on or
 * jumping pulls up, no input hangs, and pulling back or ducking lets go.
 */
final class LedgeGrab implements Move {
    /** The hands catch a wall that is this many metres from the body. */
    private static final double GAP = 0.1;

    /** After letting go, the character cannot take hold again for this many seconds. */
    private static final double REST_SECONDS = 0.3;

    private final MotorParts parts;
    private final Intent intent;
    private final Senses senses;
    private final OffLegs offLegs;
    private final double reach;
    private final double climbTime;
    private final double radius;
    private final SteadyWalk walk = new SteadyWalk();
    private final Vector3d scratch = new Vector3d();

    LedgeGrab(MotorParts parts) {
        this.parts = parts;
        intent = parts.intent;
        senses = parts.mover.senses();
        offLegs = new OffLegs(parts);
        reach = parts.settings.get(LedgeSettings.REACH);
        climbTime = parts.settings.get(LedgeSettings.CLIMB_TIME);
        radius = BodySettings.shape(parts.settings).outerRadius();
    }

    @Override
    public void react(MotorState state) {
        LedgeState hold = state.moves.ledge;
        Senses.Ledge ledge = ledgeToCatch(state);
        if (ledge != null) {
            takeHold(state, ledge);
        }
        if (!hold.holding) {
            return;
        }
        if (!state.isFlying() || state.jump.jumping || hold.overLeft <= JumpRules.TIME_TOLERANCE) {
            finish(state);
        } else if (!commits(state) && (wantsToDrop(state) || hasLostWall(state))) {
            letGo(state);
        } else {
            pull(state);
        }
    }

    @Override
    public double amend(MotorState state, Drive drive) {
        LedgeState hold = state.moves.ledge;
        if (!hold.holding) {
            drive.watching |= mightCatch(state);
            return hold.restLeft;
        }
        state.directionOf(hold.bearing, walk.direction);
        walk.speed = isRising(hold) ? 0 : hold.overSpeed;
        drive.walk = walk;
        drive.suspend();
        if (!isPulling(state)) {
            return Drive.FOR_NOW;
        }
        return isRising(hold) ? hold.riseLeft : hold.overLeft;
    }

    @Override
    public boolean wouldReact(MotorState trial) {
        return ledgeToCatch(trial) != null;
    }

    @Override
    public void age(MotorState state, double seconds) {
        LedgeState hold = state.moves.ledge;
        hold.restLeft = Math.max(0, hold.restLeft - seconds);
        if (hold.holding && !isRising(hold)) {
            hold.overLeft -= seconds;
        } else if (hold.holding && isPulling(state)) {
            hold.riseLeft -= seconds;
        }
    }

    private boolean mightCatch(MotorState state) {
        return intent.isMoving()
                && state.isFalling()
                && !state.moves.ledge.holding
                && state.moves.ledge.restLeft <= JumpRules.TIME_TOLERANCE
                && !intent.buttons.isHeld(Button.DUCK);
    }

    private Senses.@Nullable Ledge ledgeToCatch(MotorState state) {
        return mightCatch(state) ? senses.findLedge(state.body, intent.direction, GAP, reach) : null;
    }

    /** The climb time is shared between the two stretches of the path by their lengths. */
    private void takeHold(MotorState state, Senses.Ledge ledge) {
        LedgeState hold = state.moves.ledge;
        double height = state.body.feet.dot(state.body.up);
        parts.transfer.holdOn(state, ledge.platform, ledge.inward);
        double rise = Math.max(Senses.CLEARANCE, ledge.rise + height - state.body.feet.dot(state.body.up));
        hold.holding = true;
        hold.committed = false;
        hold.bearing = state.bearingOf(ledge.inward, scratch);
        hold.riseLeft = parts.playable(climbTime * rise / (rise + ledge.over));
        hold.overLeft = parts.playable(Math.max(0, climbTime - hold.riseLeft));
        hold.riseSpeed = rise / hold.riseLeft;
        hold.overSpeed = ledge.over / hold.overLeft;
        state.jump.interrupt();
        state.moves.dash.stop();
    }

    /** A press of jump finishes the pull-up by itself. A later press waits in the buffer, to jump from the top. */
    private boolean commits(MotorState state) {
        LedgeState hold = state.moves.ledge;
        hold.committed = hold.committed || !isRising(hold) || parts.rules.takeFreshPress(state, intent);
        parts.rules.keepPressForGround(state, intent);
        return hold.committed;
    }

    private boolean wantsToDrop(MotorState state) {
        return intent.buttons.isHeld(Button.DUCK)
                || intent.buttons.wasPressed(Button.DUCK)
                || push(state) <= -Senses.PRESSING_COSINE;
    }

    /** A moving solid may push a hanging character off its ledge. */
    private boolean hasLostWall(MotorState state) {
        return !senses.isNearAnything(state.body, GAP + radius);
    }

    private void pull(MotorState state) {
        LedgeState hold = state.moves.ledge;
        state.body.setVerticalVelocity(isRising(hold) && isPulling(state) ? hold.riseSpeed : 0);
        state.phase = Flight.phaseOf(state.body);
        intent.face(state, hold.bearing);
    }

    private void letGo(MotorState state) {
        state.moves.ledge.holding = false;
        state.moves.ledge.restLeft = REST_SECONDS;
        state.body.velocity.zero();
        state.phase = Phase.FALL;
        parts.transfer.leave(state);
    }

    /** The character walks on from the top at no more than the pace that the stick asks for. */
    private void finish(MotorState state) {
        LedgeState hold = state.moves.ledge;
        Body body = state.body;
        hold.holding = false;
        if (state.jump.jumping) {
            return;
        }
        double pace = Math.max(0, push(state)) * intent.stickLength * intent.topSpeed;
        Vectors.resize(body.velocity, Math.min(pace, body.velocity.length()));
        state.smoothedSpeed = state.speed();
        if (state.isFlying()) {
            offLegs.move(state, body.up.mul(-2 * Senses.CLEARANCE, scratch));
            offLegs.leave(state);
        }
        if (!body.isGrounded()) {
            letGo(state);
        }
    }

    private static boolean isRising(LedgeState hold) {
        return hold.riseLeft > JumpRules.TIME_TOLERANCE;
    }

    private boolean isPulling(MotorState state) {
        return state.moves.ledge.committed || push(state) >= Senses.PRESSING_COSINE;
    }

    /** The cosine between the stick and the way in over the edge, or 0 for a stick at rest. */
    private double push(MotorState state) {
        return intent.isMoving()
                ? state.directionOf(state.moves.ledge.bearing, scratch).dot(intent.direction)
                : 0;
    }
}
