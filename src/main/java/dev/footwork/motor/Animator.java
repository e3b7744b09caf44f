package dev.footwork.motor;

import dev.footwork.motor.jump.JumpRules;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.AnimationSettings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import dev.footwork.motor.state.AnimationValues;
import dev.footwork.motor.state.Intent;
import dev.footwork.motor.state.MotorState;
import dev.footwork.mover.Support;

/** Keeps a state's {@link AnimationValues} up to date. */
final class Animator {
    /** A blend under this is 0, in metres a second. */
    private static final double IDLE_BLEND = 0.01;

    /** The length of a cycle of climbing or swimming, as a share of the body's height. */
    private static final double STROKE = 0.8;

    /** Metres a second. */
    private static final double TREADING_PACE = 0.7;

    private final double tickSeconds;
    private final double blendShare;
    private final AnimationSettings.FreeFall freeFall;
    private final double fallTimeout;
    private final double bodyHeight;

    Animator(Settings settings) {
        tickSeconds = TimingSettings.tickSeconds(settings);
        double change = settings.get(WalkSettings.CHANGE_RATE) * tickSeconds;
        blendShare = TimingSettings.isExact(settings) ? -StrictMath.expm1(-change) : Math.min(1, change);
        bodyHeight = settings.get(BodySettings.HEIGHT);
        freeFall = settings.get(AnimationSettings.FREE_FALL);
        fallTimeout = settings.get(AnimationSettings.FALL_TIMEOUT);
    }

    void update(MotorState state, Intent intent) {
        AnimationValues values = state.animation;
        values.speedBlend += blendShare * ((intent.isMoving() ? intent.topSpeed : 0) - values.speedBlend);
        if (!intent.isMoving() && values.speedBlend < IDLE_BLEND) {
            values.speedBlend = 0;
        }
        values.stickLength = intent.stickLength;
        values.grounded = state.body.isGrounded() || (state.sensesGround && !state.isInJumpRise());
        values.jump = state.jump.jumping;
        boolean held = values.grounded || state.body.support.isInVolume() || state.moves.ledge.holding;
        values.secondsInAir = held ? 0 : values.secondsInAir + tickSeconds;
        values.freeFall = !held && isFalling(state);
        values.strideCycles += strides(state);
    }

    private double strides(MotorState state) {
        if (state.body.isGrounded() && !state.moves.duck.sliding) {
            return state.speed() * tickSeconds / AnimationValues.cycleLength(state.speed(), bodyHeight);
        }
        return state.body.support.isInVolume() ? strokes(state) : 0;
    }

    /** A climber's limbs follow the rungs, up or down. A swimmer's keep going at rest, to tread water. */
    private double strokes(MotorState state) {
        double pace = state.body.support == Support.LADDER
                ? state.body.verticalVelocity()
                : TREADING_PACE + state.body.velocity.length() / 2;
        return pace * tickSeconds / (STROKE * bodyHeight);
    }

    private boolean isFalling(MotorState state) {
        return switch (freeFall) {
            case TIMEOUT -> state.animation.secondsInAir > fallTimeout + JumpRules.TIME_TOLERANCE;
            case VELOCITY -> state.body.verticalVelocity() < (state.jump.jumping ? state.jump.launchSpeed / 2 : 0);
        };
    }
}
