package dev.footwork.engines;

import dev.footwork.files.Library;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Destination;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.AnimationSettings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.CameraSettings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.GroundSettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.TurnSettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A serialised field of one of a Starter Assets character's components, and the setting that it stands for. */
enum StarterField {
    MOVE_SPEED("MoveSpeed", WalkSettings.SPEED),
    SPRINT_SPEED("SprintSpeed", WalkSettings.SPRINT_SPEED),
    ROTATION_SMOOTH_TIME("RotationSmoothTime", TurnSettings.SMOOTH_TIME),
    SPEED_CHANGE_RATE("SpeedChangeRate", WalkSettings.CHANGE_RATE),
    JUMP_HEIGHT("JumpHeight", JumpSettings.HEIGHT),
    GRAVITY("Gravity", GravitySettings.ACCELERATION),
    JUMP_TIMEOUT("JumpTimeout", JumpSettings.COOLDOWN),
    FALL_TIMEOUT("FallTimeout", AnimationSettings.FALL_TIMEOUT),
    TOP_CLAMP("TopClamp", CameraSettings.MAX_PITCH),
    BOTTOM_CLAMP("BottomClamp", CameraSettings.MIN_PITCH),
    ANALOG_MOVEMENT("analogMovement", WalkSettings.ANALOG_STICK),
    HEIGHT("m_Height", BodySettings.HEIGHT),
    RADIUS("m_Radius", BodySettings.RADIUS),
    SLOPE_LIMIT("m_SlopeLimit", BodySettings.SLOPE_LIMIT),
    STEP_OFFSET("m_StepOffset", BodySettings.STEP_HEIGHT),
    SKIN_WIDTH("m_SkinWidth", BodySettings.SKIN),

    /** It stands for no setting, but has to follow the height, or the feet would leave the floor. */
    CENTRE("m_Center.y", null),
    GROUNDED_RADIUS("GroundedRadius", GroundSettings.PROBE_RADIUS),
    /** It comes last, because its setting depends on the check's radius and on the capsule. */
    GROUNDED_OFFSET("GroundedOffset", GroundSettings.PROBE_REACH);

    /** Where a field is kept: in the controller's script, the CharacterController, or StarterAssetsInputs. */
    enum Component {
        SCRIPT,
        CAPSULE,
        INPUTS
    }

    /** A float holds this many. */
    private static final int DIGITS = 7;

    /** Digits past the ninth decimal of a sum or a product are noise. */
    private static final double GRAIN = 1e9;

    final String key;
    private final @Nullable Setting<?> setting;

    StarterField(String key, @Nullable Setting<?> setting) {
        this.key = key;
        this.setting = setting;
    }

    static List<StarterField> of(Destination script) {
        return Stream.of(values())
                .filter(field -> script == Destination.PREFAB || field != ROTATION_SMOOTH_TIME)
                .toList();
    }

    /**
     * What each prefab does as it comes. The check reaches radius - 0.14 below the transform, and the feet are 0.01
     * above the transform in third person, and 0.09 below it in first.
     */
    static Settings stock(Destination script) {
        Settings third = Library.builtInPreset("third-person")
                .settings()
                .with(WalkSettings.ANALOG_STICK, false)
                .with(GroundSettings.PROBE_REACH, 0.15);
        return script == Destination.PREFAB
                ? third
                : third.with(WalkSettings.SPEED, 4.0)
                        .with(WalkSettings.SPRINT_SPEED, 6.0)
                        .with(WalkSettings.COASTS, false)
                        .with(JumpSettings.COOLDOWN, 0.1)
                        .with(GroundSettings.PROBE_RADIUS, 0.5)
                        .with(GroundSettings.PROBE_REACH, 0.27)
                        .with(BodySettings.RADIUS, 0.5)
                        .with(BodySettings.HEIGHT, 2.0)
                        .with(TurnSettings.MODEL, TurnSettings.Model.LOOK)
                        .with(CameraSettings.MODE, CameraSettings.Mode.FIRST)
                        .with(CameraSettings.MIN_PITCH, -89.0)
                        .with(CameraSettings.MAX_PITCH, 89.0);
    }

    /** People rename a script's fields to their own style, such as {@code _moveSpeed}. */
    static Optional<StarterField> ofScript(String key) {
        String plain =
                key.replaceFirst("^(m?_|<)", "").replace(">k__BackingField", "").replace("_", "");
        return Stream.of(values())
                .filter(field -> field.component() == Component.SCRIPT && field.key.equalsIgnoreCase(plain))
                .findFirst();
    }

    static Optional<StarterField> ofOtherComponent(String key) {
        return Stream.of(values())
                .filter(field -> field.component() != Component.SCRIPT && field.key.equals(key))
                .findFirst();
    }

    /** A value as it is written into a file. */
    static String spell(double value) {
        return Decimals.shortest(Decimals.round(withoutNoise(value), DIGITS));
    }

    private static double withoutNoise(double value) {
        return Math.rint(value * GRAIN) / GRAIN + 0.0;
    }

    Component component() {
        if (this == ANALOG_MOVEMENT) {
            return Component.INPUTS;
        }
        return key.startsWith("m_") ? Component.CAPSULE : Component.SCRIPT;
    }

    Optional<Setting<?>> setting() {
        return Optional.ofNullable(setting);
    }

    /** The setting's value for a value of this field. */
    double toSetting(double value, Settings soFar, CapsuleFrame frame) {
        return switch (this) {
            case GRAVITY -> 0.0 - value;
            case HEIGHT -> withoutNoise(value * frame.tall());
            case RADIUS -> withoutNoise(value * frame.wide());
            case GROUNDED_OFFSET -> withoutNoise(value + soFar.get(GroundSettings.PROBE_RADIUS) + frame.feet(soFar));
            default -> value;
        };
    }

    /** The field's value for some settings. Unity writes a flag as 0 or 1. */
    double valueIn(Settings settings, CapsuleFrame frame) {
        return switch (this) {
            case GRAVITY -> -settings.get(GravitySettings.ACCELERATION);
            case ANALOG_MOVEMENT -> settings.get(WalkSettings.ANALOG_STICK) ? 1 : 0;
            case HEIGHT -> settings.get(BodySettings.HEIGHT) / frame.tall();
            case RADIUS -> settings.get(BodySettings.RADIUS) / frame.wide();
            case CENTRE -> frame.centre();
            case GROUNDED_OFFSET ->
                settings.get(GroundSettings.PROBE_REACH)
                        - settings.get(GroundSettings.PROBE_RADIUS)
                        - frame.feet(settings);
            default -> settings.get((NumberSetting) setting().orElseThrow());
        };
    }
}
