package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.FlagSetting;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Unit;
import java.util.EnumSet;

/** How the stick becomes velocity. */
public final class WalkSettings {
    static final SettingGroup GROUP = new SettingGroup("walk", "Walk");

    public static final ChoiceSetting<Model> MODEL = GROUP.declare("model", "Model")
            .prominent()
            .feel("Approach is crisp and steady. Smoothed turns at once and eases only the speed. Force has momentum "
                    + "and friction. Drag eases into everything.")
            .byDefault(Model.APPROACH);

    public static final NumberSetting SPEED = GROUP.declare("speed", "Speed")
            .prominent()
            .feel("Top speed with the stick fully over.")
            .legal(0.01, 200)
            .slider(0.5, 15)
            .byDefault(5, Unit.SPEED);

    public static final NumberSetting SPRINT_SPEED = GROUP.declare("sprintSpeed", "Sprint speed")
            .prominent()
            .feel("Top speed while sprint is held.")
            .legal(0.01, 200)
            .slider(0.5, 25)
            .byDefault(8, Unit.SPEED);

    public static final NumberSetting ACCELERATION = GROUP.declare("acceleration", "Acceleration")
            .prominent()
            .feel("How fast the character gets going and changes direction. Less feels heavy or icy.")
            .when(MODEL.isAnyOf(EnumSet.of(Model.APPROACH, Model.FORCE)).or(SlideSettings.STEERED))
            .legal(0.1, 10_000)
            .slider(2, 150)
            .byDefault(40, Unit.ACCELERATION);

    public static final NumberSetting DECELERATION = GROUP.declare("deceleration", "Deceleration")
            .prominent()
            .feel("How fast the character stops when the stick is let go. Less skids.")
            .when(MODEL.is(Model.APPROACH))
            .legal(0.1, 10_000)
            .slider(2, 150)
            .byDefault(50, Unit.ACCELERATION);

    public static final NumberSetting AIR_ACCELERATION = GROUP.declare("airAcceleration", "Air acceleration")
            .prominent()
            .feel("How much the player can steer and brake in the air. 0 commits them to the jump.")
            .when(MODEL.is(Model.APPROACH))
            .legal(0, 10_000)
            .slider(0, 80)
            .byDefault(15, Unit.ACCELERATION);

    public static final NumberSetting CHANGE_RATE = GROUP.declare("changeRate", "Speed change rate")
            .feel("How fast the smoothed model's speed, and every model's animation blend, close on their target.")
            .legal(0.1, 1000)
            .slider(1, 30)
            .byDefault(10, Unit.PER_SECOND);

    public static final NumberSetting FRICTION = GROUP.declare("friction", "Friction")
            .prominent()
            .feel("The ground's grip. It stops the character, holds it on slopes, and eats into its acceleration.")
            .when(MODEL.is(Model.FORCE))
            .legal(0, 10)
            .slider(0, 1.5)
            .byDefault(0.4, Unit.NONE);

    public static final NumberSetting DRAG = GROUP.declare("drag", "Drag")
            .prominent()
            .feel("How fast velocity closes on the wish. More is tighter.")
            .when(MODEL.is(Model.DRAG))
            .legal(0.1, 1000)
            .slider(1, 40)
            .byDefault(12, Unit.PER_SECOND);

    public static final NumberSetting STICK_EXPONENT = GROUP.declare("stickExponent", "Stick curve")
            .feel("The stick's length is raised to this power. Above 1 gives finer control of slow walking.")
            .legal(0.1, 10)
            .slider(0.5, 4)
            .byDefault(1, Unit.NONE);

    public static final NumberSetting BACKWARD_FACTOR = GROUP.declare("backwardFactor", "Backward speed")
            .feel("Top speed straight backward, as a share of forward. Sideways is half-way between.")
            .legal(0, 2)
            .slider(0, 1)
            .byDefault(1, Unit.FACTOR);

    public static final NumberSetting UPHILL_SLOWDOWN = GROUP.declare("uphillSlowdown", "Uphill slowdown")
            .feel("How much climbing costs. At 1, a 45 degree slope halves the speed.")
            .legal(0, 1)
            .byDefault(0, Unit.NONE);

    public static final FlagSetting WALL_BRAKING = GROUP.declare("wallBraking", "Walls brake")
            .feel("On, running into a wall slows the character instead of steering it along the wall.")
            .byDefault(false);

    private WalkSettings() {}

    /** The rule that chases the wished velocity. */
    public enum Model {
        APPROACH,
        SMOOTHED,
        FORCE,
        DRAG
    }
}
