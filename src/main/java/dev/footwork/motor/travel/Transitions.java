package dev.footwork.motor.travel;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Surface;
import dev.footwork.geometry.Vectors;
import dev.footwork.motor.jump.JumpModel;
import dev.footwork.motor.jump.JumpRules;
import dev.footwork.motor.jump.Legs;
import dev.footwork.motor.jump.SpringLegs;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.state.JumpState;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.motor.state.TickReport;
import dev.footwork.mover.Body;
import dev.footwork.mover.Support;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The moments at which a character leaves the ground and comes back to it. */
public final class Transitions {
    private final JumpModel model;
    private final Legs legs;
    private final Transfer transfer;
    private final Pads pads;
    private final TickReport report;
    private final double airJumpSpeed;
    private final double slopeTilt;
    private final double steepTilt;
    private final Vector3d lean = new Vector3d();

    Transitions(Settings settings, JumpModel model, Legs legs, Transfer transfer, Pads pads, TickReport report) {
        this.pads = pads;
        this.transfer = transfer;
        this.model = model;
        this.legs = legs;
        this.report = report;
        airJumpSpeed = Math.sqrt(2 * settings.get(GravitySettings.ACCELERATION) * settings.get(JumpSettings.HEIGHT));
        slopeTilt = settings.get(JumpSettings.SLOPE_TILT);
        steepTilt = settings.get(JumpSettings.STEEP_TILT);
    }

    /** Whether the grant gives the body its speed in this very tick. */
    boolean leavesAtOnce(JumpRules.Grant grant) {
        return grant == JumpRules.Grant.FROM_GROUND ? model.isInstant() : grant != JumpRules.Grant.NONE;
    }

    void startJump(MotorState state, JumpRules.Grant grant) {
        switch (grant) {
            case NONE -> {}
            case FROM_GROUND -> model.start(state);
            case WITHOUT_FOOTING -> launchWithoutFooting(state);
            case AIR_JUMP -> launch(state, airJumpSpeed);
        }
    }

    /** The legs have reached full stretch, in a jump or a bounce. Returns the rise that is left over for the feet. */
    double liftOff(MotorState state) {
        boolean jump = state.phase.isWindUp() || state.jump.jumping;
        if (jump) {
            model.liftOff(state.legs);
        }
        double speed = -state.legs.rate > SpringLegs.STALL_SPEED ? -state.legs.rate : 0;
        double leftOver = -state.legs.depth;
        state.legs.depth = 0;
        state.legs.rate = 0;
        if (jump && speed > 0) {
            launch(state, speed);
        } else if (speed > 0) {
            throwBody(state, state.body.up, speed);
        } else {
            report.note(TickEvent.JUMP_STALLED);
            state.phase = state.body.isGrounded() ? Phase.LAND : Phase.FALL;
            state.jump.jumping = false;
        }
        return leftOver;
    }

    /** The ground has ended under a body on its legs. A crouch goes on for now, and keeps its level. */
    void walkOff(MotorState state) {
        if (state.phase.isWindUp()) {
            state.body.setVerticalVelocity(0);
        } else if (state.phase == Phase.RISE && state.legs.rate < 0) {
            launchEarly(state);
        } else {
            loseFooting(state);
        }
    }

    /** The jump is still relative to the ground that was left, which may be a lift. */
    private void launchWithoutFooting(MotorState state) {
        double lift = state.ride.inherited.dot(state.body.up);
        double speed = model.speedWithoutFooting(state);
        launch(state, speed);
        if (speed > 0) {
            state.body.velocity.fma(lift, state.body.up);
        }
    }

    /** An impulse has run off an edge with the legs still bent. It has its speed already, so it flies on. */
    private void launchEarly(MotorState state) {
        double speed = -state.legs.rate;
        state.legs.rate = 0;
        launch(state, speed);
    }

    /** The feet have met ground, with {@code fall} metres of the tick's descent still to go. */
    public void touchDown(MotorState state, double fall) {
        Body body = state.body;
        transfer.land(state);
        double vertical = body.verticalVelocity();
        body.layVelocityOnGround(Vectors.flatten(body.velocity, body.up).length());
        double impact = Math.max(0, body.verticalVelocity() - vertical);
        state.phase = Phase.LAND;
        state.jump.jumping = false;
        state.jump.holding = false;
        state.jump.sinceGround = 0;
        state.riseInAir = 0;
        report.note(TickEvent.TOUCH_DOWN);
        body.pad = Surface.PLAIN;
        pads.meet(state);
        if (body.isGrounded()) {
            legs.absorb(state, impact, fall);
        }
    }

    /** The feet have kept to the ground, which may be another solid by now, or have another surface. */
    void stepAcross(MotorState state) {
        transfer.stepAcross(state);
        pads.meet(state);
    }

    /** The ground has gone from under the legs. The body keeps any motion down, and is never thrown up. */
    void loseFooting(MotorState state) {
        state.body.velocity.fma(-Math.max(0, state.legs.rate), state.body.up);
        state.legs.rate = 0;
        state.phase = Phase.FALL;
        transfer.leave(state);
    }

    private void launch(MotorState state, double speed) {
        if (speed <= 0) {
            return;
        }
        JumpState jump = state.jump;
        jump.jumping = true;
        jump.holding = true;
        jump.sinceLaunch = 0;
        jump.launchSpeed = speed;
        throwBody(state, aim(state.body, jump.direction), speed);
    }

    /** Up, turned toward the ground's normal by the tilt. */
    private Vector3d aim(Body body, Vector3d result) {
        double tilt = body.support == Support.SLIDE ? steepTilt : slopeTilt;
        if (tilt == 0) {
            return result.set(body.up);
        }
        double angle = tilt * Angles.acos(body.groundNormal.dot(body.up));
        Vectors.resize(Vectors.flatten(lean.set(body.groundNormal), body.up), Angles.sin(angle));
        return lean.fma(Angles.cos(angle), body.up, result);
    }

    private void throwBody(MotorState state, Vector3dc direction, double speed) {
        Vectors.flatten(state.body.velocity, state.body.up).fma(speed, direction);
        state.body.leaveGround();
        state.phase = Phase.RISE;
        state.jump.sinceGround = JumpState.NEVER;
        report.noteLiftOff(speed);
        transfer.leave(state);
    }
}
