package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.Unit;

/** How often and how the motor steps. */
public final class TimingSettings {
    static final SettingGroup GROUP = new SettingGroup("timing", "Timing");

    public static final NumberSetting TICK_RATE = GROUP.declare("tickRate", "Tick rate")
            .prominent()
            .feel("How many times a second the character is updated. Input is read once in each update, or tick, "
                    + "so a low rate feels less responsive.")
            .legal(10, 1000)
            .slider(10, 240)
            .byDefault(60, Unit.HERTZ);

    public static final ChoiceSetting<Integration> INTEGRATION = GROUP.declare("integration", "Integration")
            .prominent()
            .feel("Exact gives the same motion at any tick rate. The others move in one step per tick, as game "
                    + "engines do, so the motion changes with the tick rate as it will in the game. Mean velocity is "
                    + "the way of Quake and Unreal, which keeps a jump's height.")
            .byDefault(Integration.EXACT);

    private TimingSettings() {}

    /** The length of a tick. */
    public static double tickSeconds(Settings settings) {
        return 1 / settings.get(TICK_RATE);
    }

    public static boolean isExact(Settings settings) {
        return settings.get(INTEGRATION) == Integration.EXACT;
    }

    /** How a tick advances the motion. */
    public enum Integration {
        EXACT,
        JUMP_THEN_GRAVITY,
        GRAVITY_THEN_JUMP,
        MEAN_VELOCITY
    }
}
