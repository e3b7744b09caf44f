package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.Condition;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Unit;

/** What pulls the character down and holds it back in the air. */
public final class GravitySettings {
    static final SettingGroup GROUP = new SettingGroup("gravity", "Gravity");

    public static final NumberSetting ACCELERATION = GROUP.declare("acceleration", "Acceleration")
            .prominent()
            .feel("The strength of gravity. Stronger gravity feels snappier and heavier. An impulse jump keeps "
                    + "its height, but spends less time in the air.")
            .legal(0.1, 500)
            .slider(1, 60)
            .byDefault(20, Unit.ACCELERATION);

    public static final NumberSetting FALL_SCALE = GROUP.declare("fallScale", "Falling gravity")
            .feel("Multiplies gravity on the way down. Above 1, the character falls faster than it rose, which "
                    + "feels less floaty.")
            .legal(0.1, 20)
            .slider(0.5, 4)
            .byDefault(1, Unit.FACTOR);

    public static final NumberSetting APEX_SCALE = GROUP.declare("apexScale", "Gravity at the apex")
            .feel("Multiplies gravity around the top of a jump. Below 1, the character hangs there and has time to "
                    + "aim.")
            .legal(0.05, 10)
            .slider(0.1, 2)
            .byDefault(1, Unit.FACTOR);

    public static final NumberSetting APEX_SPEED = GROUP.declare("apexSpeed", "Apex zone")
            .feel("The character counts as being at the top of a jump while its vertical speed is below this. A "
                    + "higher value makes it hang there longer.")
            .when(new Condition("`gravity.apexScale` is not 1", settings -> settings.get(APEX_SCALE) != 1))
            .legal(0, 50)
            .slider(0, 6)
            .byDefault(2, Unit.SPEED);

    public static final NumberSetting MAX_FALL_SPEED = GROUP.declare("maxFallSpeed", "Fastest fall")
            .feel("The highest speed at which the character can fall. A low value makes long drops easier to "
                    + "follow and to steer.")
            .legal(0.1, 1000)
            .slider(2, 80)
            .byDefault(50, Unit.SPEED);

    public static final NumberSetting AIR_DRAG = GROUP.declare("airDrag", "Air drag")
            .feel("Slows all motion in the air, and slows fast motion most, so a jump starts sharply and ends "
                    + "softly. At 0 there is no drag.")
            .legal(0, 50)
            .slider(0, 10)
            .byDefault(0, Unit.PER_SECOND);

    public static final NumberSetting AIR_DRAG_FADE = GROUP.declare("airDragFade", "Drag fades out by")
            .feel("Air drag fades away as the feet rise toward this height, so it acts mostly near the ground. At "
                    + "0 the drag is the same at every height.")
            .when(AIR_DRAG.isOn())
            .legal(0, 100)
            .slider(0, 10)
            .byDefault(0, Unit.METRES);

    private GravitySettings() {}
}
