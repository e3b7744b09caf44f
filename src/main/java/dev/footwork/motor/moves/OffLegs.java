package dev.footwork.motor.moves;

import dev.footwork.geometry.Vectors;
import dev.footwork.motor.jump.Flight;
import dev.footwork.motor.state.LegState;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.travel.MotorParts;
import dev.footwork.mover.Body;
import dev.footwork.mover.Support;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * What climbing, swimming and the moves on walls share: the body is off its legs, and goes straight where it is sent.
 */
final class OffLegs {
    /** The legs go back to their standing depth at this many metres a second. */
    private static final double LEG_SPEED = 1;

    /** A move that rises by less than this many metres is level. */
    private static final double LEVEL = 1e-12;

    private final MotorParts parts;
    private final double tickSeconds;

    OffLegs(MotorParts parts) {
        this.parts = parts;
        tickSeconds = parts.tickSeconds;
    }

    /** Takes the character off the ground, or out of its jump. */
    void enter(MotorState state, Support support) {
        parts.transfer.letGo(state);
        state.holdBy(support);
    }

    /** Reads the button, and uses up a press if one is asking for a jump and {@code mayJump}. */
    boolean takesJump(MotorState state, boolean mayJump) {
        parts.rules.readButton(state, parts.intent);
        return mayJump && parts.rules.takePress(state);
    }

    /** Moves the body, sliding along what it meets, until it stands on ground. Returns the share that was made. */
    double move(MotorState state, Vector3dc travel) {
        Body body = state.body;
        // The feet are their own foothold, so any edge within a step of them can be stood on.
        body.foothold.set(body.feet);
        double share =
                parts.mover.fly(body, travel, travel.dot(body.up) > LEVEL).share();
        parts.mover.deflect(body);
        return share;
    }

    /** The same, but ground and ceilings end only the rise or the fall, and the rest goes on level. */
    void skim(MotorState state, Vector3d travel) {
        Body body = state.body;
        double left = 1 - move(state, travel);
        if (left > 0 && body.isGrounded()) {
            double vertical = body.verticalVelocity();
            body.setVerticalVelocity(0);
            parts.mover.walk(body, travel.mul(left));
            body.setVerticalVelocity(vertical);
        } else if (left > 0) {
            move(state, Vectors.flatten(travel.mul(left), body.up));
        }
    }

    /** Ends a tick that the volume has played. */
    void finish(MotorState state) {
        LegState legs = state.legs;
        double reach = LEG_SPEED * tickSeconds;
        legs.depth += Math.max(-reach, Math.min(reach, legs.standingDepth - legs.depth));
        parts.mover.senses().standUpIfThereIsRoom(state.body);
        parts.rules.age(state, tickSeconds, false);
        parts.report.elapsed = tickSeconds;
        parts.report.secondsOnGround = tickSeconds;
        state.smoothedSpeed = state.speed();
        state.riseInAir = 0;
    }

    /** Hands the character back to the ground that it has met, or to the air. */
    void leave(MotorState state) {
        if (state.body.isGrounded()) {
            parts.transitions.touchDown(state, 0);
        } else {
            state.body.leaveGround();
            state.phase = Flight.phaseOf(state.body);
        }
    }

    /** Notes a jump whose velocity the caller has set. The button does not shape it. */
    void jump(MotorState state) {
        state.jump.jumping = true;
        state.jump.sinceLaunch = 0;
        state.jump.launchSpeed = state.body.velocity.length();
        parts.report.noteLiftOff(state.jump.launchSpeed);
        leave(state);
    }
}
