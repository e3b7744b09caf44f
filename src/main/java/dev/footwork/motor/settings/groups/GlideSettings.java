package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Unit;

/** Falling slowly while the jump button is held. */
public final class GlideSettings {
    static final SettingGroup GROUP = new SettingGroup("glide", "Glide");

    public static final NumberSetting FALL_SPEED = GROUP.declare("fallSpeed", "Fall speed")
            .prominent()
            .feel("The fastest that the character falls while the jump button is held. At 0 there is no glide.")
            .legal(0, 100)
            .slider(0, 6)
            .byDefault(0, Unit.SPEED);

    public static final NumberSetting SPEED = GROUP.declare("speed", "Speed")
            .prominent()
            .feel("How fast a glide goes forward when the stick is pushed all the way.")
            .when(FALL_SPEED.isOn())
            .legal(0, 200)
            .slider(0, 15)
            .byDefault(6, Unit.SPEED);

    public static final NumberSetting ACCELERATION = GROUP.declare("acceleration", "Acceleration")
            .prominent()
            .feel("How quickly a glide speeds up, turns and brakes. A low value gives wide, sweeping turns.")
            .when(FALL_SPEED.isOn())
            .legal(0, 10_000)
            .slider(0, 40)
            .byDefault(10, Unit.ACCELERATION);

    private GlideSettings() {}
}
