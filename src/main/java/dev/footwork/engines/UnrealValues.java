package dev.footwork.engines;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.JsonWriter;
import dev.footwork.lab.Health;
import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.lab.PressWindow;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Destination;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import java.io.IOException;
import java.util.List;

/**
 * A preset as values of Unreal's CharacterMovementComponent, in centimetres.
 *
 * <p>With no friction, that component changes speed at a steady rate, and it falls along an exact parabola. So its
 * model is our approach walk and impulse jump, and its constants follow from the metrics in closed form.
 */
final class UnrealValues {
    static final List<NumberSetting> HELD = List.of(
            GravitySettings.ACCELERATION,
            JumpSettings.HEIGHT,
            JumpSettings.AIR_JUMPS,
            WalkSettings.SPEED,
            WalkSettings.ACCELERATION,
            WalkSettings.DECELERATION,
            WalkSettings.AIR_ACCELERATION,
            BodySettings.HEIGHT,
            BodySettings.RADIUS,
            BodySettings.STEP_HEIGHT,
            BodySettings.SLOPE_LIMIT);

    /** A physics volume's terminal velocity is 4,000 cm/s. */
    static final Settings STOCK = Settings.DEFAULTS
            .with(JumpSettings.BUFFER_TIME, 0.0)
            .with(JumpSettings.COYOTE_TIME, 0.0)
            .with(GravitySettings.MAX_FALL_SPEED, 40.0);

    private static final double CENTIMETRES = 100;
    private static final double WORLD_GRAVITY = 9.8;
    private static final int DIGITS = 6;

    private UnrealValues() {}

    /** A parabola of height h that lasts t has g = 8 h / t^2. */
    static Conversion convert(Settings from) throws BadInputException {
        Measurement measured = Measurement.of(
                from,
                PressWindow.DEFAULT,
                List.of(
                        Metric.APEX,
                        Metric.AIR_TIME,
                        Metric.TOP_SPEED,
                        Metric.TIME_TO_TOP_SPEED,
                        Metric.STOP_DISTANCE));
        if (measured.health() != Health.SOUND || measured.get(Metric.AIR_TIME).isEmpty()) {
            throw new BadInputException(
                    "This preset has no sound jump to match. Mend its warnings, and export it again.");
        }
        double apex = measured.get(Metric.APEX).orElseThrow();
        double airTime = measured.get(Metric.AIR_TIME).orElseThrow();
        Capability capability = Capability.of(Destination.UNREAL);
        Settings to = with(
                with(capability.fit(from), JumpSettings.HEIGHT, apex),
                GravitySettings.ACCELERATION,
                8 * apex / (airTime * airTime));
        return new Conversion(from, withRun(to, from.get(WalkSettings.MODEL), measured), capability);
    }

    static String json(String name, Settings settings) {
        double gravity = settings.get(GravitySettings.ACCELERATION);
        double skin = settings.get(BodySettings.SKIN);
        return JsonWriter.write(json -> {
            json.writeStartObject();
            json.writeNumberField("format", 1);
            json.writeStringField("preset", name);
            json.writeObjectFieldStart("CharacterMovementComponent");
            write(json, "GravityScale", gravity / WORLD_GRAVITY);
            write(json, "JumpZVelocity", CENTIMETRES * Math.sqrt(2 * gravity * settings.get(JumpSettings.HEIGHT)));
            writeWalk(settings, json);
            write(json, "MaxStepHeight", CENTIMETRES * settings.get(BodySettings.STEP_HEIGHT));
            write(json, "WalkableFloorAngle", settings.get(BodySettings.SLOPE_LIMIT));
            json.writeEndObject();
            json.writeObjectFieldStart("Character");
            write(json, "JumpMaxHoldTime", 0);
            write(json, "JumpMaxCount", 1 + settings.get(JumpSettings.AIR_JUMPS));
            json.writeEndObject();
            json.writeObjectFieldStart("CapsuleComponent");
            write(json, "CapsuleRadius", CENTIMETRES * (settings.get(BodySettings.RADIUS) + skin));
            write(json, "CapsuleHalfHeight", CENTIMETRES * (settings.get(BodySettings.HEIGHT) / 2 + skin));
            json.writeEndObject();
            json.writeEndObject();
        });
    }

    private static void writeWalk(Settings settings, JsonGenerator json) throws IOException {
        write(json, "MaxWalkSpeed", CENTIMETRES * settings.get(WalkSettings.SPEED));
        write(json, "MaxAcceleration", CENTIMETRES * settings.get(WalkSettings.ACCELERATION));
        write(json, "BrakingDecelerationWalking", CENTIMETRES * settings.get(WalkSettings.DECELERATION));
        write(json, "GroundFriction", 0);
        write(
                json,
                "AirControl",
                settings.get(WalkSettings.AIR_ACCELERATION) / settings.get(WalkSettings.ACCELERATION));
        write(json, "AirControlBoostMultiplier", 0);
        write(json, "BrakingDecelerationFalling", CENTIMETRES * settings.get(WalkSettings.AIR_ACCELERATION));
    }

    /** Steady acceleration reaches 0.9 v in 0.9 v / a, and stops in v^2 / 2 a. There is no sprint. */
    private static Settings withRun(Settings fitted, WalkSettings.Model model, Measurement measured) {
        double speed = measured.get(Metric.TOP_SPEED).orElseThrow();
        Settings to = with(with(fitted, WalkSettings.SPEED, speed), WalkSettings.SPRINT_SPEED, speed);
        if (model != WalkSettings.Model.APPROACH) {
            to = with(
                    to,
                    WalkSettings.ACCELERATION,
                    0.9 * speed / measured.get(Metric.TIME_TO_TOP_SPEED).orElse(Double.POSITIVE_INFINITY));
            to = with(
                    to,
                    WalkSettings.DECELERATION,
                    speed * speed / (2 * measured.get(Metric.STOP_DISTANCE).orElse(Double.POSITIVE_INFINITY)));
            to = with(
                    to,
                    WalkSettings.AIR_ACCELERATION,
                    model == WalkSettings.Model.SMOOTHED ? to.get(WalkSettings.ACCELERATION) : 0);
        }
        return with(
                to,
                WalkSettings.AIR_ACCELERATION,
                Math.min(to.get(WalkSettings.AIR_ACCELERATION), to.get(WalkSettings.ACCELERATION)));
    }

    private static Settings with(Settings settings, NumberSetting setting, double value) {
        return settings.with(setting, Decimals.round(setting.legal().clamp(value), DIGITS));
    }

    private static void write(JsonGenerator json, String key, double value) throws IOException {
        JsonWriter.number(json, key, Decimals.round(value, DIGITS));
    }
}
