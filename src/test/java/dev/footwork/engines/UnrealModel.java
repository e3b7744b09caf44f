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

    /** The stick is at rest or pushed all the way, so the character is never over its top speed. */
    private void step(Vector3dc stick) {
        Vector3d old = new Vector3d(velocity);
        double friction = falling ? movement.path("FallingLateralFriction").asDouble(0) : value("GroundFriction");
        if (stick.length() == 0) {
            brake(friction);
        } else {
            velocity.lerp(new Vector3d(stick).mul(old.length()), Math.min(friction * frame, 1));
            velocity.fma(value("MaxAcceleration") * (falling ? value("AirControl") : 1) * frame, stick);
            if (velocity.length() > value("MaxWalkSpeed")) {
                velocity.normalize(value("MaxWalkSpeed"));
            }
        }
        place.fma(frame, falling ? old.lerp(velocity, 0.5) : velocity);
    }

    /** Frames here are under 1/33 s, so braking is one step. BrakingFrictionFactor is 2 by default. */
    private void brake(double friction) {
        boolean separate = movement.path("bUseSeparateBrakingFriction").asBoolean(false);
        double rate = 2 * (separate ? value("BrakingFriction") : friction);
        double deceleration = value(falling ? "BrakingDecelerationFalling" : "BrakingDecelerationWalking");
        double speed = velocity.length() - (rate * velocity.length() + deceleration) * frame;
        if (speed < STOP_SPEED) {
            velocity.zero();
        } else {
            velocity.normalize(speed);
        }
    }

    private double value(String property) {
        return movement.required(property).asDouble();
    }
}
