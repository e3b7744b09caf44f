package dev.footwork.motor.travel;

import dev.footwork.geometry.Vectors;
import dev.footwork.motor.jump.Flight;
import dev.footwork.motor.jump.JumpRules;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import dev.footwork.motor.state.SpeedCap;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.motor.walk.WalkModel;
import dev.footwork.mover.Body;
import dev.footwork.mover.MoveReport;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Plays a tick as engines do: velocity changes once, from the state at the tick's start, and position changes by the
 * new velocity or, in flight, by the mean of the old and the new. The result depends on the tick rate, just as it will
 * in such an engine.
 */
final class SteppedIntegrator implements Mode {
    private final MotorParts parts;
    private final Moves moves;
    private final double seconds;

    /** Whether the jump comes after the tick's gravity, so that the launch tick moves at full speed. */
    private final boolean gravityFirst;

    /** Whether a flight moves by the mean of the old and the new velocity, which follows a parabola exactly. */
    private final boolean byMean;

    /** What the walk added to the velocity in this tick, if a flight moves by only half of that. */
    private final Vector3d walkGain = new Vector3d();

    private final Vector3d from = new Vector3d();
    private final Vector3d travel = new Vector3d();

    SteppedIntegrator(MotorParts parts, Moves moves) {
        this.parts = parts;
        this.moves = moves;
        this.seconds = parts.tickSeconds;
        TimingSettings.Integration integration = parts.settings.get(TimingSettings.INTEGRATION);
        gravityFirst = integration == TimingSettings.Integration.GRAVITY_THEN_JUMP;
        byMean = integration == TimingSettings.Integration.MEAN_VELOCITY;
    }

    @Override
    public boolean play(MotorState state) {
        from.set(state.body.feet);
        parts.groundCheck.sampleStepped(state);
        moves.react(state);
        parts.rules.readButton(state, parts.intent);
        moves.amend(state);
        JumpRules.Grant grant = parts.rules.grant(state);
        boolean keepsLevel = walk(state, grant).keepsLevelVelocity();
        parts.groundCheck.stick(state);
        parts.transitions.startJump(state, grant);
        boolean skipGravity = gravityFirst && grant != JumpRules.Grant.NONE && state.phase == Phase.RISE;

        if (state.legs.isLiftingOff()) {
            parts.transitions.liftOff(state);
        } else if (parts.rules.isWindUpStranded(state)) {
            parts.transitions.loseFooting(state);
        }
        double levelShare = keepsLevel ? levelShare(state.body) : 1;
        if (state.isOnLegs()) {
            stand(state, skipGravity);
        } else {
            fly(state, skipGravity);
        }
        if (keepsLevel) {
            state.body.velocity.mul(state.body.isGrounded() ? levelShare / levelShare(state.body) : 1);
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

    private WalkModel walk(MotorState state, JumpRules.Grant grant) {
        walkGain.set(state.body.velocity);
        WalkModel rule = parts.walk.step(state, seconds, parts.transitions.leavesAtOnce(grant));
        state.body.velocity.sub(rule.fliesByMeanVelocity() ? walkGain : state.body.velocity, walkGain);
        return rule;
    }

    /** The share of its speed that a body on the ground has across up. A slope or a landing keeps the whole speed. */
    private static double levelShare(Body body) {
        double squared = body.velocity.lengthSquared();
        double vertical = body.verticalVelocity();
        boolean walking = body.isGrounded() && squared > Vectors.NEGLIGIBLE_SQUARED;
        return walking ? Math.sqrt(1 - vertical * vertical / squared) : 1;
    }

    private void stand(MotorState state, boolean skipGravity) {
        parts.legs.step(state, seconds, skipGravity);
        if (state.legs.isLiftingOff()) {
            parts.report.elapsed = Math.max(0, seconds - state.legs.depth / state.legs.rate);
            double rise = parts.transitions.liftOff(state);
            if (!state.isOnLegs()) {
                move(state, travelOfLiftOff(state, rise), state.body.verticalVelocity());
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
        double startVertical = state.body.verticalVelocity();
        if (!skipGravity && !parts.walk.ridesSlope(state)) {
            parts.flight.step(state, seconds);
        }
        if (byMean) {
            parts.flight.stepSustainToItsEnd(state, seconds);
        } else {
            parts.flight.stepSustain(state, seconds);
        }
        if (wasRising && state.body.verticalVelocity() <= Flight.SPEED_TOLERANCE) {
            noteApex(startVertical, state.body.verticalVelocity());
        }
        travel.set(capSpeed(state));
        if (byMean) {
            Vectors.flatten(walkGain, state.body.up).fma(state.body.verticalVelocity() - startVertical, state.body.up);
            travel.fma(-0.5, walkGain);
        }
        double vertical = travel.dot(state.body.up);
        move(state, travel.mul(seconds), vertical);
    }

    /** A parabola has its top inside the tick. A flight at the new velocity had it at the tick's start. */
    private void noteApex(double startVertical, double endVertical) {
        if (byMean && startVertical > Flight.SPEED_TOLERANCE) {
            parts.report.elapsed = seconds * startVertical / (startVertical - Math.min(0, endVertical));
        }
        parts.report.note(TickEvent.APEX);
    }

    private void move(MotorState state, Vector3d displacement, double verticalVelocity) {
        Body body = state.body;
        boolean rising = verticalVelocity > Flight.SPEED_TOLERANCE && !parts.walk.ridesSlope(state);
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
