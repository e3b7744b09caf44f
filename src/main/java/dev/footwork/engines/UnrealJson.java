package dev.footwork.engines;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.footwork.files.text.JsonWriter;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import java.io.IOException;

/** Writes the settings that {@link UnrealValues} chose as Unreal's properties, in centimetres. */
final class UnrealJson {
    private static final double CENTIMETRES = 100;
    private static final double WORLD_GRAVITY = 9.8;

    /** Unreal's own boost of air control, and the speed in cm/s under which it acts. Our model has them built in. */
    private static final double STOCK_BOOST = 2;

    private static final double STOCK_BOOST_SPEED = 25;

    private final Settings settings;
    private final double friction;
    private final boolean keepsLevelSpeed;
    private final UnrealRotation rotation;
    private final JsonGenerator json;

    UnrealJson(Settings settings, double friction, boolean keepsLevelSpeed, JsonGenerator json) {
        this.friction = friction;
        this.keepsLevelSpeed = keepsLevelSpeed;
        this.settings = settings;
        this.json = json;
        rotation = new UnrealRotation(settings);
    }

    void write(String name) throws IOException {
        json.writeStartObject();
        json.writeNumberField("format", 1);
        json.writeStringField("preset", name);
        json.writeObjectFieldStart("CharacterMovementComponent");
        writeJump();
        writeWalk();
        if (UnrealTwin.isOne(settings)) {
            writeTwinsControl();
        } else {
            writeMatchedControl();
        }
        writeGround();
        writeRotation();
        json.writeEndObject();
        writeCharacter();
        writeCapsule();
        json.writeEndObject();
    }

    private void writeJump() throws IOException {
        number("GravityScale", settings.get(GravitySettings.ACCELERATION) / WORLD_GRAVITY);
        number("JumpZVelocity", CENTIMETRES * launchSpeed());
        json.writeBooleanField("bApplyGravityWhileJumping", !sustains());
    }

    private void writeWalk() throws IOException {
        number("MaxWalkSpeed", CENTIMETRES * settings.get(WalkSettings.SPEED));
        number("MaxAcceleration", CENTIMETRES * settings.get(WalkSettings.ACCELERATION));
        number("BrakingDecelerationWalking", CENTIMETRES * settings.get(WalkSettings.DECELERATION));
        number("AirControl", airControl());
    }

    private void writeTwinsControl() throws IOException {
        number("AirControlBoostMultiplier", STOCK_BOOST);
        number("AirControlBoostVelocityThreshold", STOCK_BOOST_SPEED);
        number("BrakingDecelerationFalling", CENTIMETRES * settings.get(WalkSettings.AIR_DECELERATION));
        number("MinAnalogWalkSpeed", CENTIMETRES * settings.get(WalkSettings.MIN_SPEED));
        number("GroundFriction", friction);
        number("FallingLateralFriction", settings.get(WalkSettings.AIR_FRICTION));
        json.writeBooleanField("bUseSeparateBrakingFriction", false);
        number("BrakingFrictionFactor", settings.get(WalkSettings.BRAKING_FACTOR));
    }

    /**
     * Friction would also brake, unless braking has one of its own. A turn keeps its shape when friction and
     * acceleration shrink together, so the air gets the same share of both.
     */
    private void writeMatchedControl() throws IOException {
        number("AirControlBoostMultiplier", 0);
        number("BrakingDecelerationFalling", CENTIMETRES * settings.get(WalkSettings.AIR_ACCELERATION));
        number("GroundFriction", friction);
        number("FallingLateralFriction", friction * airControl());
        json.writeBooleanField("bUseSeparateBrakingFriction", true);
        number("BrakingFriction", 0);
    }

    private void writeGround() throws IOException {
        number("MaxStepHeight", CENTIMETRES * settings.get(BodySettings.STEP_HEIGHT));
        number("WalkableFloorAngle", settings.get(BodySettings.SLOPE_LIMIT));
        json.writeBooleanField("bMaintainHorizontalGroundVelocity", keepsLevelSpeed);
    }

    private void writeRotation() throws IOException {
        json.writeBooleanField("bOrientRotationToMovement", !rotation.followsController());
        json.writeObjectFieldStart("RotationRate");
        number("Pitch", 0);
        number("Yaw", rotation.degreesASecond());
        number("Roll", 0);
        json.writeEndObject();
    }

    private void writeCharacter() throws IOException {
        json.writeObjectFieldStart("Character");
        number("JumpMaxHoldTime", sustains() ? settings.get(JumpSettings.EXTRA_HEIGHT) / launchSpeed() : 0);
        number("JumpMaxCount", 1 + settings.get(JumpSettings.AIR_JUMPS));
        json.writeBooleanField("bUseControllerRotationYaw", rotation.followsController());
        json.writeEndObject();
    }

    private void writeCapsule() throws IOException {
        double skin = settings.get(BodySettings.SKIN);
        json.writeObjectFieldStart("CapsuleComponent");
        number("CapsuleRadius", CENTIMETRES * (settings.get(BodySettings.RADIUS) + skin));
        number("CapsuleHalfHeight", CENTIMETRES * (settings.get(BodySettings.HEIGHT) / 2 + skin));
        json.writeEndObject();
    }

    private boolean sustains() {
        return settings.get(JumpSettings.HOLD) == JumpSettings.Hold.SUSTAIN;
    }

    private double launchSpeed() {
        return Math.sqrt(2 * settings.get(GravitySettings.ACCELERATION) * settings.get(JumpSettings.HEIGHT));
    }

    private double airControl() {
        return settings.get(WalkSettings.AIR_ACCELERATION) / settings.get(WalkSettings.ACCELERATION);
    }

    private void number(String key, double value) throws IOException {
        JsonWriter.number(json, key, Decimals.round(value, UnrealValues.DIGITS));
    }
}
