package dev.footwork.motor.moves;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.Volume;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.SwimSettings;
import dev.footwork.motor.state.Intent;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import dev.footwork.motor.travel.Mode;
import dev.footwork.motor.travel.MotorParts;
import dev.footwork.mover.Body;
import dev.footwork.mover.Support;
import java.util.List;
import org.joml.Vector3d;

/** Water: a = drag (wish - v) + (buoyancy x the submerged share - 1) g. A jump at the surface climbs out. */
final class Swim implements Mode {
    /** The character swims once this share of its height is under water. */
    private static final double CHEST = 0.7;

    /** The lift changes with depth and is clamped, which has no closed form, so it is taken in steps this short. */
    private static final double SUB_STEP_SECONDS = 1.0 / 1200;

    private final List<Volume> waters;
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

    /** The water along the body's axis, in metres over the feet. */
    private final Volume.Span water = new Volume.Span();

    private final Volume.Span part = new Volume.Span();
    private final Vector3d wish = new Vector3d();
    private final Vector3d look = new Vector3d();
    private final Vector3d travel = new Vector3d();

    Swim(MotorParts parts) {
        Settings settings = parts.settings;
        intent = parts.intent;
        offLegs = new OffLegs(parts);
        waters = parts.level.waters();
        tickSeconds = parts.tickSeconds;
        gravity = settings.get(GravitySettings.ACCELERATION);
        height = settings.get(BodySettings.HEIGHT);
        speed = settings.get(SwimSettings.SPEED);
        drag = settings.get(SwimSettings.DRAG);
        buoyancy = settings.get(SwimSettings.BUOYANCY);
        exitHeight = settings.get(SwimSettings.EXIT_HEIGHT);
        closed = -StrictMath.expm1(-drag * tickSeconds);
    }

    /** Plays the tick if the character is swimming or climbing out, and returns whether it did. */
    @Override
    public boolean play(MotorState state) {
        Body body = state.body;
        state.moves.swim.climbingOut &= state.phase == Phase.RISE;
        if (!state.moves.swim.climbingOut) {
            findWater(body);
            if (body.support != Support.WATER && !enter(state)) {
                return false;
            }
            // A platform may have pushed the swimmer clear of the water since the last tick.
            if (offLegs.takesJump(state, submerged(0) > 0 && water.to < height)) {
                jumpOut(state);
            }
        }
        if (state.moves.swim.climbingOut) {
            climbOut(state);
        } else {
            swim(state);
        }
        return true;
    }

    /** Only a sinking body enters from the air, so that the water does not catch a jump that is leaving it. */
    private boolean enter(MotorState state) {
        boolean enters = submerged(0) >= CHEST && !state.isInJumpRise();
        if (enters) {
            offLegs.enter(state, Support.WATER);
        }
        return enters;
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
        offLegs.skim(state, travel.fma(bob(body, wishedRise), body.up));
        offLegs.finish(state);
        findWater(body);
        if (body.isGrounded() ? submerged(0) < CHEST : submerged(0) == 0) {
            offLegs.leave(state);
            return;
        }
        if (body.isGrounded()) {
            body.setVerticalVelocity(Math.max(0, body.verticalVelocity()));
        }
        body.leaveGround();
        body.support = Support.WATER;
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
    private double bob(Body body, double wished) {
        int steps = Math.max(1, (int) Math.round(tickSeconds / SUB_STEP_SECONDS));
        double step = tickSeconds / steps;
        double vertical = body.verticalVelocity();
        double rise = 0;
        for (int i = 0; i < steps; i++) {
            rise += vertical * step / 2;
            double lift = (buoyancy * submerged(rise) - 1) * gravity;
            vertical += (lift + drag * (stroke(wished, rise) - vertical)) * step / (1 + drag * step / 2);
            rise += vertical * step / 2;
        }
        body.setVerticalVelocity(vertical);
        return rise;
    }

    /** An upward stroke fades as the body surfaces, or in low gravity it would carry on into the air. */
    private double stroke(double wished, double rise) {
        return wished <= 0 ? wished : wished * Math.max(0, (submerged(rise) - CHEST) / (1 - CHEST));
    }

    private void jumpOut(MotorState state) {
        state.body.setVerticalVelocity(Math.sqrt(2 * gravity * (water.to + exitHeight)));
        state.moves.swim.climbingOut = true;
        offLegs.jump(state);
    }

    /** The arms do the work, so the stroke carries on to the bank whatever control the preset has in the air. */
    private void climbOut(MotorState state) {
        Body body = state.body;
        double vertical = body.verticalVelocity();
        intent.direction.mul(speed * intent.stickLength, body.velocity).mul(tickSeconds, travel);
        body.setVerticalVelocity(vertical - gravity * tickSeconds);
        offLegs.move(state, travel.fma((vertical - gravity * tickSeconds / 2) * tickSeconds, body.up));
        offLegs.finish(state);
        offLegs.leave(state);
    }

    /** Joins the stretches of the body's axis that are in water. */
    private void findWater(Body body) {
        water.from = Double.POSITIVE_INFINITY;
        water.to = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < waters.size(); i++) {
            if (waters.get(i).cut(body.feet, body.up, part).lengthWithin(0, height) > 0) {
                water.from = Math.min(water.from, part.from);
                water.to = Math.max(water.to, part.to);
            }
        }
    }

    /** The share of the body that would be under water if it were so many metres higher. */
    private double submerged(double rise) {
        return water.lengthWithin(rise, rise + height) / height;
    }
}
