package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Unit;

/** Moving in water that is deeper than the chest. */
public final class SwimSettings {
    /** The character swims once this share of its height is under water. */
    public static final double CHEST = 0.7;

    static final SettingGroup GROUP = new SettingGroup("swim", "Swim");

    public static final NumberSetting SPEED = GROUP.declare("speed", "Swim speed")
            .prominent()
            .feel("How fast the character swims in the direction that the player looks. A jump from the water goes "
                    + "no faster.")
            .legal(0, 100)
            .slider(0.5, 8)
            .byDefault(2.5, Unit.SPEED);

    public static final NumberSetting DRAG = GROUP.declare("drag", "Water drag")
            .feel("How thick the water feels. With more drag, the character gets up to speed sooner, stops sooner "
                    + "after diving in, and bobs less.")
            .legal(0.01, 100)
            .slider(0.5, 10)
            .byDefault(3, Unit.PER_SECOND);

    public static final NumberSetting BUOYANCY = GROUP.declare("buoyancy", "Buoyancy")
            .feel("How strongly water lifts the fully submerged body, compared with its weight. Above 1 the "
                    + "character floats, and below 1 it sinks. A high value pops a diver out once, like a cork.")
            .legal(0, 10)
            .slider(0.5, 2.5)
            .byDefault(1.3, Unit.FACTOR);

    public static final NumberSetting EXIT_HEIGHT = GROUP.declare("exitHeight", "Climb-out height")
            .feel("How far above the surface a jump lifts the feet. This decides the highest bank that the "
                    + "character can climb out on to.")
            .legal(0, 20)
            .slider(0, 1.5)
            .byDefault(0.5, Unit.METRES);

    private SwimSettings() {}
}
