package dev.footwork.workbench.model.presets;

import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.motor.settings.groups.MoveSwitch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Which settings belong to which move. A move has its first setting, and those after it up to the next move's. */
public final class MoveSettings {
    private static final Map<Setting<?>, MoveSwitch> OWNERS = findOwners();

    private MoveSettings() {}

    public static List<Setting<?>> of(MoveSwitch move) {
        return Catalogue.ALL.stream().filter(each -> OWNERS.get(each) == move).toList();
    }

    public static Optional<MoveSwitch> moveOf(Setting<?> setting) {
        return Optional.ofNullable(OWNERS.get(setting));
    }

    /** Whether a value of 0 for this setting turns a move off. */
    public static boolean isSwitch(Setting<?> setting) {
        return moveOf(setting).filter(move -> move.setting().equals(setting)).isPresent();
    }

    /** Whether a setting applies. The window treats a move's first setting as one that needs the move to be on. */
    public static boolean applies(Setting<?> setting, Settings settings) {
        return setting.appliesTo(settings)
                && moveOf(setting).map(move -> move.isOn(settings)).orElse(true);
    }

    /** What a setting is reset to. That leaves its move on. */
    public static Settings defaultsFor(Setting<?> setting) {
        return moveOf(setting).map(move -> move.turn(Settings.DEFAULTS, true)).orElse(Settings.DEFAULTS);
    }

    /** How the player makes a move. */
    public static String howTo(MoveSwitch move) {
        return switch (move) {
            case DASH -> "Press the dash button for a burst of speed.";
            case WALL_SLIDE -> "Push toward a wall while you fall.";
            case WALL_JUMP -> "Press jump in the air beside a wall.";
            case LEDGE -> "Jump toward a wall whose top is in reach.";
            case DUCK -> "Hold the duck button. At a sprint, that starts a slide.";
            case GLIDE -> "Hold jump while you fall.";
        };
    }

    private static Map<Setting<?>, MoveSwitch> findOwners() {
        Map<Setting<?>, MoveSwitch> owners = new HashMap<>();
        MoveSwitch.ALL.forEach(move -> owners.put(move.setting(), move));
        for (SettingGroup group : Catalogue.GROUPS) {
            MoveSwitch latest = null;
            for (Setting<?> setting : group.settings()) {
                latest = owners.getOrDefault(setting, latest);
                if (latest != null) {
                    owners.put(setting, latest);
                }
            }
        }
        return owners;
    }
}
