package dev.footwork.motor.moves;

import dev.footwork.motor.jump.JumpRules;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.DashSettings;
import dev.footwork.motor.settings.groups.TurnSettings;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.DashState;
import dev.footwork.motor.state.Intent;
import dev.footwork.motor.state.JumpState;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import dev.footwork.motor.travel.Drive;
import dev.footwork.motor.travel.MotorParts;
import dev.footwork.motor.travel.Move;
import dev.footwork.motor.walk.SteadyWalk;
import dev.footwork.mover.Body;
import org.joml.Vector3d;

/** A burst of steady speed along the stick, which keeps its height in the air. A jump cuts it short. */
final class Dash implements Move {
    private final MotorParts parts;
    private final Intent intent;
    private final double seconds;
    private final double exitFactor;
    private final double cooldown;
    private final double bufferTime;
    private final int airDashes;
    private final double radius;
    private final boolean facesLook;
    private final SteadyWalk walk = new SteadyWalk();
    private final Vector3d scratch = new Vector3d();

    Dash(MotorParts parts) {
        Settings settings = parts.settings;
        this.parts = parts;
        intent = parts.intent;
        seconds = parts.playable(settings.get(DashSettings.TIME));
        exitFactor = settings.get(DashSettings.EXIT_FACTOR);
        cooldown = settings.get(DashSettings.COOLDOWN);
        bufferTime = settings.get(DashSettings.BUFFER_TIME);
        airDashes = settings.get(DashSettings.AIR_DASHES).intValue();
        radius = BodySettings.shape(settings).outerRadius();
        facesLook = settings.get(TurnSettings.MODEL) == TurnSettings.Model.LOOK;
        walk.speed = settings.get(DashSettings.DISTANCE) / seconds;
    }

    @Override
    public void react(MotorState state) {
        DashState dash = state.moves.dash;
        if (intent.buttons.takePress(Button.DASH)) {
            dash.sincePress = 0;
        }
        if (state.body.isGrounded()) {
            dash.airDashesUsed = 0;
        }
        if (dash.dashing && (dash.secondsLeft <= JumpRules.TIME_TOLERANCE || state.isInJumpRise())) {
            finish(state);
        }
        if (isAsking(dash) && mayStart(state)) {
            start(state);
        }
        if (dash.dashing) {
            keepLevel(state);
            intent.face(state, dash.bearing);
        }
    }

    @Override
    public double amend(MotorState state, Drive drive) {
        DashState dash = state.moves.dash;
        if (!dash.dashing) {
            return isAsking(dash) ? cooldown - dash.sinceEnd : Drive.FOR_NOW;
        }
        state.directionOf(dash.bearing, walk.direction);
        drive.walk = walk;
        drive.suspend();
        drive.watching |= dash.onGround;
        return dash.secondsLeft;
    }

    @Override
    public void age(MotorState state, double elapsed) {
        DashState dash = state.moves.dash;
        dash.secondsLeft -= dash.dashing ? elapsed : 0;
        dash.sinceEnd += elapsed;
        dash.sincePress += elapsed;
    }

    private boolean isAsking(DashState dash) {
        return dash.sincePress <= bufferTime + JumpRules.TIME_TOLERANCE;
    }

    /** Legs that are stretching into a jump finish first, which takes a moment. */
    private boolean mayStart(MotorState state) {
        DashState dash = state.moves.dash;
        return !state.moves.isTakenOver()
                && dash.sinceEnd >= cooldown - JumpRules.TIME_TOLERANCE
                && !(state.isOnLegs() && state.phase == Phase.RISE)
                && (hasFooting(state) || dash.airDashesUsed < airDashes);
    }

    private boolean hasFooting(MotorState state) {
        return state.isOnLegs() || parts.rules.coyoteTimeLeft(state) > 0;
    }

    private void start(MotorState state) {
        DashState dash = state.moves.dash;
        dash.airDashesUsed += hasFooting(state) ? 0 : 1;
        dash.dashing = true;
        dash.secondsLeft = seconds;
        dash.sincePress = JumpState.NEVER;
        dash.onGround = false;
        dash.bearing = intent.isMoving()
                ? state.bearingOf(intent.direction, scratch) + parts.transfer.turnAhead(state)
                : facingAimedAt(state) - state.ride.turned;
        state.jump.holding = false;
    }

    /** Where the figure is turning to. How far it has got would depend on the tick rate. */
    private double facingAimedAt(MotorState state) {
        return facesLook ? intent.lookYaw : state.travelYaw;
    }

    private void keepLevel(MotorState state) {
        DashState dash = state.moves.dash;
        Body body = state.body;
        if (dash.onGround && !body.isGrounded()) {
            undoRollOverEdge(body);
        }
        dash.onGround = body.isGrounded();
        if (state.isFlying()) {
            body.setVerticalVelocity(0);
            state.phase = Phase.FALL;
        }
    }

    /** A round foot rolls down an edge before it leaves it. The dash goes on at the height of the ground instead. */
    private void undoRollOverEdge(Body body) {
        double sag = body.foothold.sub(body.feet, scratch).dot(body.up);
        if (sag > 0 && sag < radius) {
            parts.mover.fly(body, body.up.mul(sag, scratch), true);
        }
    }

    private void finish(MotorState state) {
        Body body = state.body;
        double vertical = body.verticalVelocity();
        body.velocity.sub(state.drift()).mul(exitFactor).add(state.drift());
        if (!body.isGrounded()) {
            body.setVerticalVelocity(vertical);
        }
        state.smoothedSpeed = state.speed();
        state.moves.dash.stop();
    }
}
