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
            .feel("Motor ticks a second. Input is read once a tick, so fewer feels later.")
            .legal(10, 1000)
            .slider(10, 240)
            .byDefault(60, Unit.HERTZ);

    public static final ChoiceSetting<Integration> INTEGRATION = GROUP.declare("integration", "Integration")
            .prominent()
            .feel("Exact gives the same motion at any tick rate. The other two step as engines do, so jumps change "
                    + "with the rate as they will in the game.")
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
        GRAVITY_THEN_JUMP
    }
}
