package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Unit;

/** Making the body lower, and sliding by doing so at a sprint. */
public final class DuckSettings {
    static final SettingGroup GROUP = new SettingGroup("duck", "Duck");

    public static final NumberSetting HEIGHT = GROUP.declare("height", "Height")
            .prominent()
            .feel("The height of the body while the duck button is held, and afterwards until there is room to "
                    + "stand. At 0 there is no ducking.")
            .legal(0, 20)
            .slider(0, 2)
            .byDefault(0, Unit.METRES);

    public static final NumberSetting SPEED = GROUP.declare("speed", "Speed")
            .prominent()
            .feel("The top speed on the ground while the character is ducked.")
            .when(HEIGHT.isOn())
            .legal(0, 200)
            .slider(0, 6)
            .byDefault(2, Unit.SPEED);

    public static final NumberSetting SLIDE_DISTANCE = GROUP.declare("slideDistance", "Slide distance")
            .prominent()
            .feel("How far the character slides on level ground if it ducks at a sprint. It slides further "
                    + "downhill. At 0 it does not slide.")
            .when(HEIGHT.isOn())
            .legal(0, 100)
            .slider(0, 10)
            .byDefault(4, Unit.METRES);

    private DuckSettings() {}
}
