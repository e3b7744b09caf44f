package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Unit;

/** Catching the top of a wall, and pulling up on to it. */
public final class LedgeSettings {
    static final SettingGroup GROUP = new SettingGroup("ledge", "Ledge");

    public static final NumberSetting REACH = GROUP.declare("reach", "Reach")
            .prominent()
            .feel("How far above its feet the character can catch the top of a wall. The highest ledge is the "
                    + "jump's apex plus this. At 0 there is no ledge grab.")
            .legal(0, 20)
            .slider(0, 2.5)
            .byDefault(0, Unit.METRES);

    public static final NumberSetting CLIMB_TIME = GROUP.declare("climbTime", "Climb time")
            .prominent()
            .feel("How long it takes to pull up from a hold until the character stands on top.")
            .when(REACH.isOn())
            .legal(0.1, 10)
            .slider(0.1, 1.5)
            .byDefault(0.45, Unit.SECONDS);

    private LedgeSettings() {}
}
