package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.Condition;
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
            .feel("Approach speeds up and slows down at a steady rate, which feels crisp. Smoothed changes "
                    + "direction at once and eases only the speed. Force has momentum and friction. Drag eases into "
                    + "every change.")
            .byDefault(Model.APPROACH);

    public static final NumberSetting SPEED = GROUP.declare("speed", "Speed")
            .prominent()
            .feel("The top speed when the stick is pushed all the way.")
            .legal(0.01, 200)
            .slider(0.5, 15)
            .byDefault(5, Unit.SPEED);

    public static final NumberSetting SPRINT_SPEED = GROUP.declare("sprintSpeed", "Sprint speed")
            .prominent()
            .feel("The top speed while the sprint button is held.")
            .legal(0.01, 200)
            .slider(0.5, 25)
            .byDefault(8, Unit.SPEED);

    public static final NumberSetting ACCELERATION = GROUP.declare("acceleration", "Acceleration")
            .prominent()
            .feel("How quickly the character gets going and changes direction. A low value feels heavy or icy.")
            .when(MODEL.isAnyOf(EnumSet.of(Model.APPROACH, Model.FORCE)).or(SlideSettings.STEERED))
            .legal(0.1, 10_000)
            .slider(2, 150)
            .byDefault(40, Unit.ACCELERATION);

    public static final NumberSetting DECELERATION = GROUP.declare("deceleration", "Deceleration")
            .prominent()
            .feel("How quickly the character stops when the stick is released. A low value makes it skid.")
            .when(MODEL.is(Model.APPROACH))
            .legal(0.1, 10_000)
            .slider(2, 150)
            .byDefault(50, Unit.ACCELERATION);

    public static final NumberSetting AIR_ACCELERATION = GROUP.declare("airAcceleration", "Air acceleration")
            .prominent()
            .feel("How much the player can steer and brake in the air. At 0 they cannot change course once they "
                    + "have jumped.")
            .when(MODEL.is(Model.APPROACH))
            .legal(0, 10_000)
            .slider(0, 80)
            .byDefault(15, Unit.ACCELERATION);

    public static final NumberSetting CHANGE_RATE = GROUP.declare("changeRate", "Speed change rate")
            .feel("How quickly the smoothed model's speed catches up with the stick. In every model, it also sets "
                    + "how quickly the speed used for animation blending catches up.")
            .legal(0.1, 1000)
            .slider(1, 30)
            .byDefault(10, Unit.PER_SECOND);

    public static final FlagSetting COASTS = GROUP.declare("coasts", "Coasts")
            .feel("When this is on, the smoothed model eases to a stop after the stick is released. When it is off, "
                    + "the character stops dead, on the ground and in the air.")
            .when(MODEL.is(Model.SMOOTHED))
            .byDefault(true);

    public static final NumberSetting FRICTION = GROUP.declare("friction", "Friction")
            .prominent()
            .feel("How much the ground grips. Friction stops the character and holds it on slopes, but also "
                    + "reduces its acceleration.")
            .when(MODEL.is(Model.FORCE))
            .legal(0, 10)
            .slider(0, 1.5)
            .byDefault(0.4, Unit.NONE);

    public static final NumberSetting DRAG = GROUP.declare("drag", "Drag")
            .prominent()
            .feel("How quickly the velocity catches up with what the stick asks for. A higher value feels "
                    + "tighter.")
            .when(MODEL.is(Model.DRAG))
            .legal(0.1, 1000)
            .slider(1, 40)
            .byDefault(12, Unit.PER_SECOND);

    public static final FlagSetting ANALOG_STICK = GROUP.declare("analogStick", "Analog stick")
            .feel("When this is on, a small tilt of the stick gives a slow walk. When it is off, any tilt gives full "
                    + "speed, as a key does.")
            .byDefault(true);

    public static final NumberSetting STICK_EXPONENT = GROUP.declare("stickExponent", "Stick curve")
            .feel("The tilt of the stick is raised to this power. A value above 1 gives finer control of slow "
                    + "walking.")
            .when(new Condition("`walk.analogStick` is on", settings -> settings.get(ANALOG_STICK)))
            .legal(0.1, 10)
            .slider(0.5, 4)
            .byDefault(1, Unit.NONE);

    public static final NumberSetting BACKWARD_FACTOR = GROUP.declare("backwardFactor", "Backward speed")
            .feel("The top speed when moving straight backward, as a fraction of the forward speed. The sideways "
                    + "speed is half-way between the two.")
            .legal(0, 2)
            .slider(0, 1)
            .byDefault(1, Unit.FACTOR);

    public static final NumberSetting UPHILL_SLOWDOWN = GROUP.declare("uphillSlowdown", "Uphill slowdown")
            .feel("How much the character slows down when going uphill. At 1, a 45 degree slope halves its speed.")
            .legal(0, 1)
            .byDefault(0, Unit.NONE);

    public static final FlagSetting WALL_BRAKING = GROUP.declare("wallBraking", "Walls brake")
            .feel("When this is on, running into a wall slows the character down instead of steering it along the "
                    + "wall.")
            .byDefault(false);

    private WalkSettings() {}

    /** The rule by which the velocity catches up with what the stick asks for. */
    public enum Model {
        APPROACH,
        SMOOTHED,
        FORCE,
        DRAG
    }
}
