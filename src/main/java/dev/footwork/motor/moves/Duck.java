package dev.footwork.motor.moves;

import dev.footwork.motor.jump.Flight;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.DuckSettings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.DuckState;
import dev.footwork.motor.state.Intent;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.travel.Drive;
import dev.footwork.motor.travel.MotorParts;
import dev.footwork.motor.travel.Move;
import dev.footwork.motor.walk.CoastingWalk;
import dev.footwork.mover.Body;
import dev.footwork.mover.Senses;

/** Lowers the body while the button is held, and until there is room to stand. Ducking at a sprint slides. */
final class Duck implements Move {
    /** A slide needs only this share of the sprint speed, since a sprint is seldom at its very top. */
    private static final double SLIDE_FROM = 0.9;

    private final Intent intent;
    private final Senses senses;
    private final double depth;
    private final double speed;
    private final double slideDistance;
    private final double leastSlideSpeed;
    private final double gravity;
    private final CoastingWalk slide = new CoastingWalk();

    Duck(MotorParts parts) {
        Settings settings = parts.settings;
        intent = parts.intent;
        senses = parts.mover.senses();
        double lowering = settings.get(BodySettings.HEIGHT) - settings.get(DuckSettings.HEIGHT);
        depth = Math.max(0, Math.min(BodySettings.shape(settings).axisLength(), lowering));
        speed = settings.get(DuckSettings.SPEED);
        slideDistance = settings.get(DuckSettings.SLIDE_DISTANCE);
        leastSlideSpeed = SLIDE_FROM * settings.get(WalkSettings.SPRINT_SPEED);
        gravity = settings.get(GravitySettings.ACCELERATION);
    }

    @Override
    public void react(MotorState state) {
        DuckState duck = state.moves.duck;
        Body body = state.body;
        boolean held = intent.buttons.isHeld(Button.DUCK);
        if (held) {
            body.duckDepth = Math.max(body.duckDepth, depth);
        } else {
            senses.standUpIfThereIsRoom(body);
        }
        duck.ducked = held || body.duckDepth > 0;
        boolean planted = held && body.isGrounded() && !state.moves.isTakenOver();
        if (planted && !duck.planted) {
            startSlideIfFast(state);
        }
        duck.planted = planted;
        duck.sliding &= planted && body.velocity.length() > speed + Flight.SPEED_TOLERANCE;
    }

    @Override
    public double amend(MotorState state, Drive drive) {
        DuckState duck = state.moves.duck;
        if (duck.ducked && state.isOnLegs()) {
            drive.speedCap = speed;
        }
        drive.watching |= duck.sliding || isHeldDownByRoof(state);
        if (!duck.sliding) {
            return Drive.FOR_NOW;
        }
        double now = state.body.velocity.length();
        slide.acceleration =
                -gravity * state.body.verticalVelocity() / now - duck.braking * state.body.surface.traction();
        drive.walk = slide;
        return slide.acceleration < 0 ? (speed - now) / slide.acceleration : Drive.FOR_NOW;
    }

    @Override
    public boolean wouldReact(MotorState trial) {
        return isHeldDownByRoof(trial) && senses.hasRoomToStand(trial.body);
    }

    private boolean isHeldDownByRoof(MotorState state) {
        return state.body.duckDepth > 0 && !intent.buttons.isHeld(Button.DUCK);
    }

    /** The slide ends at the ducked walking speed u, so from v it brakes at (v^2 - u^2) / 2 d. */
    private void startSlideIfFast(MotorState state) {
        double now = state.body.velocity.length();
        if (slideDistance > 0 && now >= leastSlideSpeed) {
            state.moves.duck.sliding = true;
            state.moves.duck.braking = (now * now - speed * speed) / (2 * slideDistance);
        }
    }
}
