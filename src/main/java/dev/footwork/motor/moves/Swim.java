package dev.footwork.motor.moves;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Vectors;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.SwimSettings;
import dev.footwork.motor.state.Intent;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import dev.footwork.motor.state.SwimState;
import dev.footwork.motor.state.SwimState.Leap;
import dev.footwork.motor.travel.Mode;
import dev.footwork.motor.travel.MotorParts;
import dev.footwork.mover.Body;
import dev.footwork.mover.Mover;
import dev.footwork.mover.Support;
import org.joml.Vector3d;

/** Water: a = drag (wish - v) + (buoyancy x the submerged share - 1) g. A jump at the surface climbs out. */
final class Swim implements Mode {
    /** The lift changes with depth and is clamped, which has no closed form, so it is taken in steps this short. */
    private static final double SUB_STEP_SECONDS = 1.0 / 1200;

    /** A plunge is over once the body sinks at less than this many metres a second. */
    private static final double PLUNGE_SPEED = 1;

    /** Water that holds on to a rising body stops it with the feet this many metres under the surface. */
    private static final double LEAST_DRAUGHT = 0.005;

    /** A jump looks no further than this many metres for a bank. */
    private static final double FURTHEST_BANK = 5;

    private final WaterColumn water;
    private final Mover mover;
    private final Intent intent;
    private final OffLegs offLegs;
    private final double tickSeconds;
    private final double gravity;
    private final double height;
    private final double speed;
    private final double drag;
    private final double buoyancy;
    private final double exitHeight;

    /** The share of the gap between the level velocity and the wish that one tick closes. */
    private final double closed;

    /** How far the stroke carries the body's side during the rise of a jump, in metres. */
    private final double bankReach;

    private final Vector3d wish = new Vector3d();
    private final Vector3d look = new Vector3d();
    private final Vector3d travel = new Vector3d();

    Swim(MotorParts parts) {
        Settings settings = parts.settings;
        intent = parts.intent;
        offLegs = new OffLegs(parts);
        mover = parts.mover;
        tickSeconds = parts.tickSeconds;
        gravity = settings.get(GravitySettings.ACCELERATION);
        height = settings.get(BodySettings.HEIGHT);
        speed = settings.get(SwimSettings.SPEED);
        drag = settings.get(SwimSettings.DRAG);
        buoyancy = settings.get(SwimSettings.BUOYANCY);
        exitHeight = settings.get(SwimSettings.EXIT_HEIGHT);
        closed = -StrictMath.expm1(-drag * tickSeconds);
        water = new WaterColumn(parts.level.waters(), height);
        double stroke = speed * Math.sqrt(2 * (height + exitHeight) / gravity);
        bankReach = BodySettings.shape(settings).outerRadius() + Math.min(FURTHEST_BANK, stroke);
    }

    /** Plays the tick if the character is swimming or climbing out, and returns whether it did. */
    @Override
    public boolean play(MotorState state) {
        SwimState swim = state.moves.swim;
        if (swim.leap == Leap.CLIMBING_OUT && state.phase != Phase.RISE) {
            swim.leap = Leap.ALOFT;
        }
        if (swim.leap != Leap.CLIMBING_OUT) {
            water.find(state.body);
            if (state.body.support != Support.WATER && !enter(state)) {
                limitFlight(state);
                return false;
            }
            if (offLegs.takesJump(state, mayJump(swim))) {
                jumpOut(state);
            }
        }
        if (swim.leap == Leap.CLIMBING_OUT) {
            climbOut(state);
        } else {
            swim(state);
        }
        return true;
    }

    /** Only a sinking body enters from the air, so that the water does not catch a jump that is leaving it. */
    private boolean enter(MotorState state) {
        boolean enters = water.submerged(0) >= SwimSettings.CHEST && !state.isInJumpRise();
        if (enters) {
            boolean fellBack = state.moves.swim.leap == Leap.ALOFT;
            offLegs.enter(state, Support.WATER);
            state.moves.swim.leap = fellBack ? Leap.PLUNGING : Leap.NONE;
        }
        return enters;
    }

    /** A platform may have pushed the swimmer clear of the water since the last tick. */
    private boolean mayJump(SwimState swim) {
        return water.submerged(0) > 0 && water.surface() < height && swim.leap != Leap.PLUNGING;
    }

    /** Until there is a bank under it, a leap goes no faster than swimming would. */
    private void limitFlight(MotorState state) {
        SwimState swim = state.moves.swim;
        if (swim.leap != Leap.ALOFT || state.body.isGrounded()) {
            swim.leap = Leap.NONE;
            return;
        }
        if (water.submerged(0) == 0
                && mover.hasSurfaceBelow(state.body, Math.min(exitHeight, SwimSettings.CHEST * height))) {
            swim.pace = Double.POSITIVE_INFINITY;
        }
        intent.speedLimit = takePace(swim);
    }

    /** The pace for this tick. It grows as a swimmer's speed does. */
    private double takePace(SwimState swim) {
        double pace = swim.pace;
        swim.pace += Math.max(0, speed - pace) * closed;
        return pace;
    }

    /** The pace at which the stick, as it is now, carries the swimmer's motion on. */
    private double presentPace(Body body) {
        double along = Math.max(0, body.velocity.dot(intent.direction));
        return Math.min(speed, intent.isMoving() ? along / intent.stickLength : along);
    }

    private void swim(MotorState state) {
        Body body = state.body;
        readWish(state);
        double wishedRise = wish.dot(body.up);
        double vertical = body.verticalVelocity();
        Vectors.flatten(wish, body.up);
        Vectors.flatten(body.velocity, body.up)
                .sub(wish, travel)
                .mul(closed / drag)
                .fma(tickSeconds, wish);
        body.velocity.lerp(wish, closed).fma(vertical, body.up);
        double rise = bob(state, wishedRise);
        offLegs.skim(state, travel.fma(rise, body.up));
        offLegs.finish(state);
        followLeap(state, rise > 0 && rise >= water.surface());
        water.find(body);
        if (body.isGrounded() ? water.submerged(0) < SwimSettings.CHEST : water.submerged(0) == 0) {
            offLegs.leave(state);
            return;
        }
        if (body.isGrounded()) {
            body.setVerticalVelocity(Math.max(0, body.verticalVelocity()));
        }
        body.leaveGround();
        body.support = Support.WATER;
    }

    private void followLeap(MotorState state, boolean thrownOut) {
        SwimState swim = state.moves.swim;
        double vertical = state.body.verticalVelocity();
        if (thrownOut) {
            swim.leap = Leap.ALOFT;
            swim.pace = presentPace(state.body);
        } else if (swim.leap == Leap.PLUNGING && (vertical > -PLUNGE_SPEED || state.body.isGrounded())) {
            swim.leap = Leap.SURFACING;
        } else if (swim.leap == Leap.SURFACING && vertical <= 0 && buoyancy * water.submerged(0) <= 1) {
            swim.leap = Leap.NONE;
        }
    }

    /** The stick's forward part follows the look up or down, and its sideways part stays level. */
    private void readWish(MotorState state) {
        Angles.turn(state.heading, state.body.up, intent.lookYaw, look);
        double forward = intent.direction.dot(look);
        intent.direction
                .fma(forward * (Angles.cos(intent.lookPitch) - 1), look, wish)
                .fma(-forward * Angles.sin(intent.lookPitch), state.body.up)
                .mul(speed * intent.stickLength);
    }

    /** Takes the vertical velocity through the tick by the leapfrog rule, and returns the rise. */
    private double bob(MotorState state, double wished) {
        Body body = state.body;
        boolean held = state.moves.swim.leap != Leap.NONE;
        int steps = Math.max(1, (int) Math.round(tickSeconds / SUB_STEP_SECONDS));
        double step = tickSeconds / steps;
        double vertical = body.verticalVelocity();
        double rise = 0;
        for (int i = 0; i < steps; i++) {
            rise += vertical * step / 2;
            double lift = (buoyancy * water.submerged(rise) - 1) * gravity;
            vertical += (lift + drag * (stroke(wished, rise) - vertical)) * step / (1 + drag * step / 2);
            vertical = held ? Math.min(vertical, fastestRise(rise)) : vertical;
            rise += vertical * step / 2;
        }
        body.setVerticalVelocity(vertical);
        return rise;
    }

    /**
     * Gravity and drag could never stop a faster body under the surface. One that has fallen back from a leap is kept
     * to this speed, or strong buoyancy would throw it out again and again.
     */
    private double fastestRise(double rise) {
        double room = Math.max(0, water.surface() - rise - LEAST_DRAUGHT);
        return Math.sqrt(2 * gravity * room) + drag * room;
    }

    /** An upward stroke fades as the body surfaces, or in low gravity it would carry on into the air. */
    private double stroke(double wished, double rise) {
        return wished <= 0
                ? wished
                : wished * Math.max(0, (water.submerged(rise) - SwimSettings.CHEST) / (1 - SwimSettings.CHEST));
    }

    /** Near a bank the arms pull at full pace at once, since a swimmer who is pressed against it has no speed. */
    private void jumpOut(MotorState state) {
        Body body = state.body;
        state.moves.swim.leap = Leap.CLIMBING_OUT;
        state.moves.swim.pace = mover.overlapsBelow(body, bankReach, 0) ? speed : presentPace(body);
        body.setVerticalVelocity(Math.sqrt(2 * gravity * (water.surface() + exitHeight)));
        offLegs.jump(state);
    }

    /** The arms do the work, so the stroke carries on to the bank whatever control the preset has in the air. */
    private void climbOut(MotorState state) {
        Body body = state.body;
        double vertical = body.verticalVelocity();
        double stroke = takePace(state.moves.swim) * intent.stickLength;
        intent.direction.mul(stroke, body.velocity).mul(tickSeconds, travel);
        body.setVerticalVelocity(vertical - gravity * tickSeconds);
        offLegs.move(state, travel.fma((vertical - gravity * tickSeconds / 2) * tickSeconds, body.up));
        offLegs.finish(state);
        offLegs.leave(state);
    }
}
