package dev.footwork.engines;

import dev.footwork.files.Library;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Destination;
import dev.footwork.motor.settings.NumberSetting;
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

/** A serialised field of Starter Assets' script or of its CharacterController, and the setting that it stands for. */
enum StarterField {
    MOVE_SPEED("MoveSpeed", WalkSettings.SPEED),
    SPRINT_SPEED("SprintSpeed", WalkSettings.SPRINT_SPEED),
    ROTATION_SMOOTH_TIME("RotationSmoothTime", TurnSettings.SMOOTH_TIME),
    SPEED_CHANGE_RATE("SpeedChangeRate", WalkSettings.CHANGE_RATE),
    JUMP_HEIGHT("JumpHeight", JumpSettings.HEIGHT),
    GRAVITY("Gravity", GravitySettings.ACCELERATION),
    JUMP_TIMEOUT("JumpTimeout", JumpSettings.COOLDOWN),
    FALL_TIMEOUT("FallTimeout", AnimationSettings.FALL_TIMEOUT),
    GROUNDED_RADIUS("GroundedRadius", GroundSettings.PROBE_RADIUS),

    /** It comes after the radius, which its setting depends on. */
    GROUNDED_OFFSET("GroundedOffset", GroundSettings.PROBE_REACH),
    TOP_CLAMP("TopClamp", CameraSettings.MAX_PITCH),
    BOTTOM_CLAMP("BottomClamp", CameraSettings.MIN_PITCH),
    HEIGHT("m_Height", BodySettings.HEIGHT),
    RADIUS("m_Radius", BodySettings.RADIUS),
    SLOPE_LIMIT("m_SlopeLimit", BodySettings.SLOPE_LIMIT),
    STEP_OFFSET("m_StepOffset", BodySettings.STEP_HEIGHT),
    SKIN_WIDTH("m_SkinWidth", BodySettings.SKIN),

    /** It stands for no setting, but has to follow the height, or the feet would leave the floor. */
    CENTRE("m_Center.y", null);

    /** A float holds this many. */
    static final int DIGITS = 7;

    final String key;
    private final @Nullable NumberSetting setting;

    StarterField(String key, @Nullable NumberSetting setting) {
        this.key = key;
        this.setting = setting;
    }

    static List<StarterField> of(Destination script) {
        return Stream.of(values())
                .filter(field -> script == Destination.PREFAB || field != ROTATION_SMOOTH_TIME)
                .toList();
    }

    /** What each script does as it comes. */
    static Settings stock(Destination script) {
        Settings third = Library.builtInPreset("third-person").settings();
        return script == Destination.PREFAB
                ? third
                : third.with(WalkSettings.SPEED, 4.0)
                        .with(WalkSettings.SPRINT_SPEED, 6.0)
                        .with(JumpSettings.COOLDOWN, 0.1)
                        .with(GroundSettings.PROBE_RADIUS, 0.5)
                        .with(GroundSettings.PROBE_REACH, 0.36)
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
                .filter(field -> !field.isOfCapsule() && field.key.equalsIgnoreCase(plain))
                .findFirst();
    }

    static Optional<StarterField> ofCapsule(String key) {
        return Stream.of(values())
                .filter(field -> field.isOfCapsule() && field.key.equals(key))
                .findFirst();
    }

    boolean isOfCapsule() {
        return key.startsWith("m_");
    }

    Optional<NumberSetting> setting() {
        return Optional.ofNullable(setting);
    }

    /** The setting's value for a value of this field. */
    double toSetting(double value, Settings soFar) {
        return switch (this) {
            case GRAVITY -> 0.0 - value;
            case GROUNDED_OFFSET -> Decimals.round(value + soFar.get(GroundSettings.PROBE_RADIUS), DIGITS);
            default -> value;
        };
    }

    /** The field's value for some settings. The centre's is true up to a constant. */
    double valueIn(Settings settings) {
        return switch (this) {
            case GRAVITY -> -settings.get(GravitySettings.ACCELERATION);
            case GROUNDED_OFFSET ->
                settings.get(GroundSettings.PROBE_REACH) - settings.get(GroundSettings.PROBE_RADIUS);
            case CENTRE -> settings.get(BodySettings.HEIGHT) / 2 + settings.get(BodySettings.SKIN);
            default -> settings.get(setting().orElseThrow());
        };
    }
}
