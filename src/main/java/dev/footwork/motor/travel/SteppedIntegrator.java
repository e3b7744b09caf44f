package dev.footwork.motor.travel;

import dev.footwork.geometry.Vectors;
import dev.footwork.motor.jump.Flight;
import dev.footwork.motor.jump.JumpRules;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import dev.footwork.motor.state.SpeedCap;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.mover.Body;
import dev.footwork.mover.MoveReport;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Plays a tick as engines do: velocity changes once, from the state at the tick's start, and position changes by the
 * new velocity. The result depends on the tick rate, just as it will in such an engine.
 */
final class SteppedIntegrator implements Mode {
    private final MotorParts parts;
    private final Moves moves;
    private final double seconds;

    /** Whether the jump comes after the tick's gravity, so that the launch tick moves at full speed. */
    private final boolean gravityFirst;

    private final Vector3d from = new Vector3d();
    private final Vector3d travel = new Vector3d();

    SteppedIntegrator(MotorParts parts, Moves moves, boolean gravityFirst) {
        this.parts = parts;
        this.moves = moves;
        this.seconds = parts.tickSeconds;
        this.gravityFirst = gravityFirst;
    }

    @Override
    public boolean play(MotorState state) {
        from.set(state.body.feet);
        parts.groundCheck.sampleStepped(state);
        moves.react(state);
        parts.rules.readButton(state, parts.intent);
        moves.amend(state);
        JumpRules.Grant grant = parts.rules.grant(state);
        parts.walk.step(state, seconds, parts.transitions.leavesAtOnce(grant));
        parts.groundCheck.stick(state);
        parts.transitions.startJump(state, grant);
        boolean skipGravity = gravityFirst && grant != JumpRules.Grant.NONE && state.phase == Phase.RISE;

        if (state.legs.isLiftingOff()) {
            parts.transitions.liftOff(state);
        } else if (parts.rules.isWindUpStranded(state)) {
            parts.transitions.loseFooting(state);
        }
        if (state.isOnLegs()) {
            stand(state, skipGravity);
        } else {
            fly(state, skipGravity);
        }
        moves.age(state, seconds);
        parts.report.secondsOnGround = state.body.isGrounded() ? seconds : 0;
        if (!parts.report.changedCarrier) {
            state.body.feet.sub(from, travel).fma(-seconds, state.drift());
            state.smoothedSpeed = Vectors.flatten(travel, state.body.up).length() / seconds;
        }
        moves.react(state);
        return true;
    }

    private void stand(MotorState state, boolean skipGravity) {
        parts.legs.step(state, seconds, skipGravity);
        if (state.legs.isLiftingOff()) {
            parts.report.elapsed = Math.max(0, seconds - state.legs.depth / state.legs.rate);
            double rise = parts.transitions.liftOff(state);
            if (!state.isOnLegs()) {
                move(state, travelOfLiftOff(state, rise));
                state.jump.sinceLaunch = 0; // The legs had this tick, so a hold starts with the next.
                return;
            }
        }
        parts.rules.age(state, seconds, state.body.isGrounded());
        parts.report.elapsed = seconds;
        parts.travel.onLegs(state, capSpeed(state).mul(seconds, travel), seconds);
    }

    /** The level part is a whole tick's. What a platform gave counts only from the moment that the feet left it. */
    private Vector3d travelOfLiftOff(MotorState state, double rise) {
        Body body = state.body;
        Vector3dc inherited = state.ride.inherited;
        return Vectors.flatten(body.velocity.sub(inherited, travel).mul(seconds), body.up)
                .fma(rise, body.up)
                .fma(seconds - parts.report.elapsed, inherited);
    }

    private void fly(MotorState state, boolean skipGravity) {
        boolean wasRising = state.phase == Phase.RISE;
        parts.flight.readButton(state, parts.intent.buttons.isHeld(Button.JUMP));
        if (!skipGravity && !parts.walk.ridesSlope(state)) {
            parts.flight.step(state, seconds);
        }
        parts.flight.stepSustain(state, seconds);
        if (wasRising && state.body.verticalVelocity() <= Flight.SPEED_TOLERANCE) {
            parts.report.note(TickEvent.APEX);
        }
        move(state, capSpeed(state).mul(seconds, travel));
    }

    private void move(MotorState state, Vector3d displacement) {
        Body body = state.body;
        boolean rising = body.verticalVelocity() > Flight.SPEED_TOLERANCE && !parts.walk.ridesSlope(state);
        MoveReport move = parts.travel.fly(state, displacement, seconds, rising);
        double left = 1 - move.share();
        parts.report.elapsed = move.share() * seconds;
        parts.rules.age(state, seconds, false);
        if (move.hitCeiling()) {
            parts.report.note(TickEvent.APEX);
        }
        parts.travel.arrive(state, move, seconds, left * Math.max(0, -displacement.dot(body.up)));
        if (left > 0) {
            parts.report.elapsed = seconds;
            parts.travel.carryOn(state, left * seconds);
        }
    }

    /** An unstable rule can multiply the velocity in one tick, so it is capped before the body moves by it. */
    private Vector3dc capSpeed(MotorState state) {
        return SpeedCap.apply(state.body, parts.report);
    }
}
