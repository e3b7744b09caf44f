package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Unit;

/** Moving in water that is deeper than the chest. */
public final class SwimSettings {
    static final SettingGroup GROUP = new SettingGroup("swim", "Swim");

    public static final NumberSetting SPEED = GROUP.declare("speed", "Swim speed")
            .prominent()
            .feel("How fast the character swims along the look direction.")
            .legal(0, 100)
            .slider(0.5, 8)
            .byDefault(2.5, Unit.SPEED);

    public static final NumberSetting DRAG = GROUP.declare("drag", "Water drag")
            .feel("How thick the water is. More reaches its speed sooner, stops a dive sooner and bobs less.")
            .legal(0.01, 100)
            .slider(0.5, 10)
            .byDefault(3, Unit.PER_SECOND);

    public static final NumberSetting BUOYANCY = GROUP.declare("buoyancy", "Buoyancy")
            .feel("The water's lift on the whole body, against its weight. Over 1 floats, and under 1 sinks.")
            .legal(0, 10)
            .slider(0.5, 2.5)
            .byDefault(1.3, Unit.FACTOR);

    public static final NumberSetting EXIT_HEIGHT = GROUP.declare("exitHeight", "Climb-out height")
            .feel("How far over the surface a jump lifts the feet, and so the highest bank that can be climbed.")
            .legal(0, 20)
            .slider(0, 1.5)
            .byDefault(0.5, Unit.METRES);

    private SwimSettings() {}
}
