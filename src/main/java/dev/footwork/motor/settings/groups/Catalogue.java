package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Settings;
import java.util.List;
import java.util.Optional;

/** Every setting that there is. */
public final class Catalogue {
    /** The groups, in the order in which the panel, the files and the reference page list them. */
    public static final List<SettingGroup> GROUPS = List.of(
            GravitySettings.GROUP,
            JumpSettings.GROUP,
            LegSettings.GROUP,
            WalkSettings.GROUP,
            TurnSettings.GROUP,
            DashSettings.GROUP,
            WallSettings.GROUP,
            LedgeSettings.GROUP,
            DuckSettings.GROUP,
            GlideSettings.GROUP,
            SlideSettings.GROUP,
            PlatformSettings.GROUP,
            LadderSettings.GROUP,
            SwimSettings.GROUP,
            BodySettings.GROUP,
            GroundSettings.GROUP,
            TimingSettings.GROUP,
            CameraSettings.GROUP,
            AnimationSettings.GROUP);

    public static final List<Setting<?>> ALL =
            GROUPS.stream().flatMap(group -> group.settings().stream()).toList();

    private Catalogue() {}

    /** Finds a setting by its key, in any letter case. */
    public static Optional<Setting<?>> find(String key) {
        return ALL.stream()
                .filter(setting -> setting.key().equalsIgnoreCase(key))
                .findFirst();
    }

    /** Returns a setting's label with its group's title, because several groups have a "Speed" or a "Height". */
    public static String fullLabel(Setting<?> setting) {
        return GROUPS.stream()
                        .filter(group -> group.key().equals(setting.about().group()))
                        .findFirst()
                        .orElseThrow()
                        .title()
                + ": " + setting.about().label();
    }

    public static List<Setting<?>> differences(Settings one, Settings other) {
        return ALL.stream()
                .filter(setting -> !one.get(setting).equals(other.get(setting)))
                .toList();
    }
}
