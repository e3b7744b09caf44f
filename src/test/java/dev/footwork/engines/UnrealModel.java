package dev.footwork.engines;

import com.fasterxml.jackson.databind.JsonNode;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Unreal's character on open ground, by the published behaviour of its movement component. It knows only the exported
 * file, and a property that the file leaves out has Unreal's default. It works in centimetres, and answers in metres.
 */
final class UnrealModel {
    private static final double CENTIMETRES = 100;
    private static final double WORLD_GRAVITY = 980;
    private static final double STOP_SPEED = 10;
    private static final double SECONDS_TO_SETTLE = 30;

    /** The template brakes from 500 by 25 a frame, exactly on to the boost's threshold, which is not below it. */
    private static final double ROUNDING = 1e-9;

    /** A jump's height in metres, and its length in seconds. */
    record Jump(double apex, double airTime) {}

    private final JsonNode movement;
    private final JsonNode character;
    private final double frame;
    private final Vector3d velocity = new Vector3d();
    private final Vector3d place = new Vector3d();
    private boolean falling;

    UnrealModel(JsonNode file, double framesASecond) {
        movement = file.get("CharacterMovementComponent");
        character = file.get("Character");
        frame = 1 / framesASecond;
    }

    UnrealModel inTheAir() {
        falling = true;
        return this;
    }

    /** Plays one frame with the stick in the level plane, and returns where the character then is, seen from above. */
    Vector3d play(Vector3dc stick, boolean inTheAir) {
        falling = inTheAir;
        step(stick);
        return place.div(CENTIMETRES, new Vector3d());
    }

    /** The seconds from standing to 90 % of top speed, in whole frames. */
    double timeToSpeed() {
        velocity.zero();
        return framesUntil(0.9 * value("MaxWalkSpeed"));
    }

    double turnAroundTime() {
        velocity.set(-value("MaxWalkSpeed"), 0, 0);
        return framesUntil(0.9 * value("MaxWalkSpeed"));
    }

    double stopDistance() {
        return carriesOn(new Vector3d());
    }

    double drift() {
        return carriesOn(new Vector3d(0, 1, 0));
    }

    double speedAlongRamp(double degrees) {
        boolean level = movement.path("bMaintainHorizontalGroundVelocity").asBoolean(true);
        return value("MaxWalkSpeed") / CENTIMETRES / (level ? Math.cos(Math.toRadians(degrees)) : 1);
    }

    /** While the jump is held it is renewed in each frame, and gravity may be left out for that time. */
    Jump jump(double heldSeconds) {
        double force = Math.min(heldSeconds, character.path("JumpMaxHoldTime").asDouble(0));
        boolean pulled = movement.path("bApplyGravityWhileJumping").asBoolean(true);
        double rise = value("JumpZVelocity");
        double height = 0;
        double apex = 0;
        double time = 0;
        for (; height >= 0; time += frame) {
            double forced = Math.max(0, Math.min(frame, force - time));
            double start = forced > 0 ? value("JumpZVelocity") : rise;
            rise = start - WORLD_GRAVITY * value("GravityScale") * (pulled ? frame : frame - forced);
            height += frame * (start + rise) / 2;
            apex = Math.max(apex, height);
        }
        return new Jump(apex / CENTIMETRES, time);
    }

    private double framesUntil(double speed) {
        double time = 0;
        for (; velocity.x < speed && time < SECONDS_TO_SETTLE; time += frame) {
            step(new Vector3d(1, 0, 0));
        }
        return time;
    }

    private double carriesOn(Vector3dc stick) {
        velocity.set(value("MaxWalkSpeed"), 0, 0);
        place.zero();
        for (double time = 0; time < SECONDS_TO_SETTLE; time += frame) {
            step(stick);
        }
        return place.x / CENTIMETRES;
    }

    private void step(Vector3dc stick) {
        Vector3d old = new Vector3d(velocity);
        double friction = falling ? value("FallingLateralFriction", 0) : value("GroundFriction");
        Vector3d push = new Vector3d(stick).mul(value("MaxAcceleration") * (falling ? airControl() : 1));
        double cap = Math.max(value("MaxWalkSpeed") * stick.length(), value("MinAnalogWalkSpeed", 0));
        if (push.length() == 0 || isOver(cap)) {
            brake(friction);
            if (push.dot(old) > 0 && velocity.length() < cap) {
                old.normalize(cap, velocity);
            }
        } else {
            velocity.lerp(new Vector3d(push).normalize(old.length()), Math.min(friction * frame, 1));
        }
        double most = isOver(cap) ? velocity.length() : cap;
        if (push.length() > 0 && velocity.fma(frame, push).length() > most) {
            velocity.normalize(most);
        }
        place.fma(frame, falling ? old.lerp(velocity, 0.5) : velocity);
    }

    private boolean isOver(double cap) {
        return velocity.lengthSquared() > 1.01 * cap * cap;
    }

    private double airControl() {
        double boost = value("AirControlBoostMultiplier");
        boolean boosted = boost > 0 && velocity.length() < value("AirControlBoostVelocityThreshold", 25) - ROUNDING;
        return boosted ? Math.min(1, boost * value("AirControl")) : value("AirControl");
    }

    private void brake(double friction) {
        boolean separate = movement.path("bUseSeparateBrakingFriction").asBoolean(false);
        double rate = value("BrakingFrictionFactor", 2) * (separate ? value("BrakingFriction") : friction);
        double deceleration = value(falling ? "BrakingDecelerationFalling" : "BrakingDecelerationWalking");
        Vector3d start = new Vector3d(velocity);
        for (double left = frame; left > 0 && velocity.dot(start) > 0; ) {
            double part = left > 1 / 33.0 && rate > 0 ? Math.min(1 / 33.0, left / 2) : left;
            velocity.mul(1 - rate * part).fma(-deceleration * part / start.length(), start);
            left -= part;
        }
        if (velocity.dot(start) <= 0 || (deceleration > 0 && velocity.length() < STOP_SPEED)) {
            velocity.zero();
        }
    }

    private double value(String property, double byDefault) {
        return movement.path(property).asDouble(byDefault);
    }

    private double value(String property) {
        return movement.required(property).asDouble();
    }
}
