package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.Unit;
import dev.footwork.mover.BodyShape;

/** The capsule, and what it can walk over. */
public final class BodySettings {
    static final SettingGroup GROUP = new SettingGroup("body", "Body");

    public static final NumberSetting HEIGHT = GROUP.declare("height", "Height")
            .feel("The full height of the collision capsule, which decides what the character fits under.")
            .legal(0.1, 20)
            .slider(0.6, 3)
            .byDefault(1.8, Unit.METRES);

    public static final NumberSetting RADIUS = GROUP.declare("radius", "Radius")
            .feel("Half the width of the collision capsule. A wider character stays further from walls and "
                    + "catches ledges from further away.")
            .legal(0.05, 5)
            .slider(0.1, 0.8)
            .byDefault(0.3, Unit.METRES);

    public static final NumberSetting SKIN = GROUP.declare("skin", "Skin")
            .feel("A thin margin that is kept between the collision capsule and every surface.")
            .legal(0, 0.5)
            .slider(0, 0.1)
            .byDefault(0.02, Unit.METRES);

    public static final NumberSetting EYE_HEIGHT = GROUP.declare("eyeHeight", "Eye height")
            .feel("The height of the first-person camera. A lower camera makes movement feel faster.")
            .legal(0.05, 20)
            .slider(0.5, 3)
            .byDefault(1.65, Unit.METRES);

    public static final NumberSetting STEP_HEIGHT = GROUP.declare("stepHeight", "Step height")
            .prominent()
            .feel("The highest step that the character can walk up without jumping.")
            .legal(0, 5)
            .slider(0, 0.8)
            .byDefault(0.3, Unit.METRES);

    public static final NumberSetting SLOPE_LIMIT = GROUP.declare("slopeLimit", "Slope limit")
            .prominent()
            .feel("The steepest ground that the character can stand on. It slides down anything steeper.")
            .legal(1, 89)
            .slider(10, 80)
            .byDefault(45, Unit.DEGREES);

    public static final NumberSetting SNAP_DISTANCE = GROUP.declare("snapDistance", "Snap distance")
            .feel("How far the character is pulled down to keep its feet on stairs and slopes. At 0 this is off, "
                    + "and the character skips down them.")
            .legal(0, 5)
            .slider(0, 0.8)
            .byDefault(0.3, Unit.METRES);

    private BodySettings() {}

    public static BodyShape shape(Settings settings) {
        return new BodyShape(
                settings.get(HEIGHT),
                settings.get(RADIUS),
                settings.get(SKIN),
                settings.get(STEP_HEIGHT),
                settings.get(SLOPE_LIMIT),
                settings.get(SNAP_DISTANCE));
    }
}
