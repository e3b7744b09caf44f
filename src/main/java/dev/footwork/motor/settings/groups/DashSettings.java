package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Unit;

/** A short burst of speed in a straight line. */
public final class DashSettings {
    static final SettingGroup GROUP = new SettingGroup("dash", "Dash");

    public static final NumberSetting DISTANCE = GROUP.declare("distance", "Distance")
            .prominent()
            .feel("How far a dash carries the character, along the stick or else the way that it faces. At 0 there "
                    + "is no dash.")
            .legal(0, 100)
            .slider(0, 10)
            .byDefault(0, Unit.METRES);

    public static final NumberSetting TIME = GROUP.declare("time", "Time")
            .prominent()
            .feel("How long a dash lasts. Its speed is the distance divided by this, and in the air it keeps its "
                    + "height for this long.")
            .when(DISTANCE.isOn())
            .legal(0.1, 5)
            .slider(0.1, 0.6)
            .byDefault(0.2, Unit.SECONDS);

    public static final NumberSetting EXIT_FACTOR = GROUP.declare("exitFactor", "Speed kept")
            .prominent()
            .feel("The share of a dash's speed that is left when it ends, or when a jump cuts it short. At 0 the "
                    + "character stops dead.")
            .when(DISTANCE.isOn())
            .legal(0, 1)
            .byDefault(0.3, Unit.FACTOR);

    public static final NumberSetting COOLDOWN = GROUP.declare("cooldown", "Cooldown")
            .feel("How long the player must wait after the end of one dash before the next can start.")
            .when(DISTANCE.isOn())
            .legal(0, 60)
            .slider(0, 2)
            .byDefault(0.3, Unit.SECONDS);

    public static final NumberSetting AIR_DASHES = GROUP.declare("airDashes", "Air dashes")
            .feel("How many dashes can start in the air before the character lands again. A dash in coyote time "
                    + "does not count.")
            .when(DISTANCE.isOn())
            .legal(0, 100)
            .slider(0, 3)
            .byDefault(1, Unit.COUNT);

    public static final NumberSetting BUFFER_TIME = GROUP.declare("bufferTime", "Buffer")
            .feel("A press that comes this much too early still dashes, as soon as the cooldown ends or the "
                    + "character lands.")
            .when(DISTANCE.isOn())
            .legal(0, 2)
            .slider(0, 0.4)
            .byDefault(0.15, Unit.SECONDS);

    private DashSettings() {}
}
