package dev.footwork.engines;

import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.JsonWriter;
import dev.footwork.files.text.TextFiles;
import dev.footwork.lab.Health;
import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.lab.PressWindow;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Destination;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.TurnSettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A preset as values of Unreal's CharacterMovementComponent.
 *
 * <p>In a straight line that component changes speed at a steady rate, and it falls along an exact parabola. So its
 * model is our approach walk and impulse jump, and its constants follow from the metrics. Its turns are its own. A
 * {@link UnrealTwin} walks as the component does already.
 */
final class UnrealValues {
    static final List<Setting<?>> HELD = List.of(
            GravitySettings.ACCELERATION,
            JumpSettings.HEIGHT,
            JumpSettings.HOLD,
            JumpSettings.EXTRA_HEIGHT,
            JumpSettings.AIR_JUMPS,
            WalkSettings.SPEED,
            WalkSettings.ACCELERATION,
            WalkSettings.DECELERATION,
            WalkSettings.AIR_ACCELERATION,
            TurnSettings.MODEL,
            TurnSettings.SMOOTH_TIME,
            TurnSettings.SMOOTHING,
            TurnSettings.RATE,
            BodySettings.HEIGHT,
            BodySettings.RADIUS,
            BodySettings.STEP_HEIGHT,
            BodySettings.SLOPE_LIMIT);

    /** A physics volume's terminal velocity is 4,000 cm/s. */
    static final Settings STOCK = Settings.DEFAULTS
            .with(JumpSettings.BUFFER_TIME, 0.0)
            .with(JumpSettings.COYOTE_TIME, 0.0)
            .with(GravitySettings.MAX_FALL_SPEED, 40.0);

    static final int DIGITS = 6;

    private UnrealValues() {}

    static Conversion convert(Settings from) throws BadInputException {
        Capability capability = Capability.of(Destination.UNREAL, from);
        if (UnrealTwin.isOne(from)) {
            return convertTwin(from, capability);
        }
        Measurement measured = measure(from);
        Settings to = withRun(withJump(capability.fit(from), from, measured), from, measured);
        return new Conversion(from, to, capability, ownRules(from, to));
    }

    private static Conversion convertTwin(Settings from, Capability capability) throws BadInputException {
        Settings fitted = UnrealTwin.withinLimits(capability.fit(from));
        Settings to = UnrealTwin.hasUnrealsJump(from) ? fitted : withJump(fitted, from, measure(from));
        List<String> lines = new UnrealRotation(to).loss().stream().toList();
        return new Conversion(from, to, capability, new Conversion.OwnRules(Map.of(), lines));
    }

    private static Measurement measure(Settings from) throws BadInputException {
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
        return measured;
    }

    static String json(String name, Conversion conversion) {
        boolean twin = UnrealTwin.isOne(conversion.from());
        double friction = twin
                ? conversion.to().get(WalkSettings.GROUND_FRICTION)
                : frictionOf(conversion.to(), UnrealSteering.driftOf(conversion.from()));
        // The speeds of these two walks are level, as Unreal's are by default. Every other walk's are along the ground.
        boolean keepsLevelSpeed = twin || conversion.from().get(WalkSettings.MODEL) == WalkSettings.Model.SMOOTHED;
        return JsonWriter.write(json -> new UnrealJson(conversion.to(), friction, keepsLevelSpeed, json).write(name));
    }

    /** Its last paragraph asks for a separate braking friction, which would spoil the stops of a twin. */
    static String readme(Settings from) {
        String text = TextFiles.resource(UnrealValues.class, "runtimes/unreal/README.txt");
        return UnrealTwin.isOne(from)
                ? text.substring(0, text.indexOf("GroundFriction sets")).strip() + "\n"
                : text;
    }

    private static double frictionOf(Settings converted, double drift) {
        return Decimals.round(UnrealSteering.of(converted).frictionFor(drift), DIGITS);
    }

    private static Settings withJump(Settings fitted, Settings from, Measurement measured) {
        UnrealJump jump = UnrealJump.of(
                from,
                measured.get(Metric.APEX).orElseThrow(),
                measured.get(Metric.AIR_TIME).orElseThrow());
        Settings to =
                with(with(fitted, JumpSettings.HEIGHT, jump.height()), GravitySettings.ACCELERATION, jump.gravity());
        return jump.isVariable()
                ? with(to, JumpSettings.EXTRA_HEIGHT, jump.apex() - jump.height())
                        .with(JumpSettings.HOLD, JumpSettings.Hold.SUSTAIN)
                : to.with(JumpSettings.HOLD, JumpSettings.Hold.NONE);
    }

    private static Conversion.OwnRules ownRules(Settings from, Settings to) {
        double drift = UnrealSteering.driftOf(from);
        UnrealSteering steering = UnrealSteering.of(to);
        double friction = frictionOf(to, drift);
        List<String> lines = new ArrayList<>();
        lines.add("a right-angle turn drifts %s m → %s m, with a GroundFriction of %s"
                .formatted(
                        Decimals.fixed(drift, 3),
                        Decimals.fixed(steering.drift(friction), 3),
                        Decimals.fixed(friction, 2)));
        new UnrealRotation(to).loss().ifPresent(lines::add);
        if (from.get(WalkSettings.MODEL) == WalkSettings.Model.QUAKE) {
            lines.add("strafe jumping gains no speed");
        }
        return new Conversion.OwnRules(Map.of(Metric.TURN_AROUND_TIME, steering.turnAroundTime(friction)), lines);
    }

    /** Steady acceleration reaches 0.9 v in 0.9 v / a, and stops in v^2 / 2 a. There is no sprint. */
    private static Settings withRun(Settings fitted, Settings from, Measurement measured) {
        double speed = measured.get(Metric.TOP_SPEED).orElseThrow();
        Settings to = with(with(fitted, WalkSettings.SPEED, speed), WalkSettings.SPRINT_SPEED, speed);
        if (from.get(WalkSettings.MODEL) != WalkSettings.Model.APPROACH) {
            to = with(
                    to,
                    WalkSettings.ACCELERATION,
                    0.9 * speed / measured.get(Metric.TIME_TO_TOP_SPEED).orElse(Double.POSITIVE_INFINITY));
            to = with(
                    to,
                    WalkSettings.DECELERATION,
                    speed * speed / (2 * measured.get(Metric.STOP_DISTANCE).orElse(Double.POSITIVE_INFINITY)));
            to = with(to, WalkSettings.AIR_ACCELERATION, airAcceleration(from, to.get(WalkSettings.ACCELERATION)));
        }
        return with(
                to,
                WalkSettings.AIR_ACCELERATION,
                Math.min(to.get(WalkSettings.AIR_ACCELERATION), to.get(WalkSettings.ACCELERATION)));
    }

    private static double airAcceleration(Settings from, double onGround) {
        return switch (from.get(WalkSettings.MODEL)) {
            case APPROACH, QUAKE, UNREAL -> from.get(WalkSettings.AIR_ACCELERATION);
            case SMOOTHED -> onGround;
            case DRAG -> onGround * from.get(WalkSettings.AIR_FRICTION) / from.get(WalkSettings.DRAG);
            case FORCE -> 0;
        };
    }

    private static Settings with(Settings settings, NumberSetting setting, double value) {
        return settings.with(setting, Decimals.round(setting.legal().clamp(value), DIGITS));
    }
}
