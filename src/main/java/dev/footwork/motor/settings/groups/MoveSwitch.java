package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Settings;
import java.util.List;

/** A move that a preset can have. One setting turns it on: at 0, which is the default, the move is off. */
public enum MoveSwitch {
    DASH("Dash", DashSettings.DISTANCE, 4),
    WALL_SLIDE("Wall slide", WallSettings.SLIDE_SPEED, 2),
    WALL_JUMP("Wall jump", WallSettings.JUMP_HEIGHT, 1.2),
    LEDGE("Ledge grab", LedgeSettings.REACH, 1.5),
    DUCK("Duck and slide", DuckSettings.HEIGHT, 1),
    GLIDE("Glide", GlideSettings.FALL_SPEED, 2);

    public static final List<MoveSwitch> ALL = List.of(values());

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // A setting never changes, though its condition holds a lambda.
    private final NumberSetting setting;

    private final double usualValue;

    MoveSwitch(String title, NumberSetting setting, double usualValue) {
        this.title = title;
        this.setting = setting;
        this.usualValue = usualValue;
    }

    public String title() {
        return title;
    }

    public NumberSetting setting() {
        return setting;
    }

    public boolean isOn(Settings settings) {
        return settings.get(setting) > 0;
    }

    /** A move that is turned on starts from a value that suits a character of human size. */
    public Settings turn(Settings settings, boolean on) {
        return on == isOn(settings) ? settings : settings.with(setting, on ? usualValue : 0);
    }
}
