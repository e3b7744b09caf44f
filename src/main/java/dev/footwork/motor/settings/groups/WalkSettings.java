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
                    + "every change. Quake gains speed by strafing in the air. Unreal steers by friction, as that "
                    + "engine's character does.")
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
            .when(MODEL.isAnyOf(EnumSet.of(Model.APPROACH, Model.FORCE, Model.QUAKE, Model.UNREAL))
                    .or(SlideSettings.STEERED))
            .legal(0.1, 10_000)
            .slider(2, 150)
            .byDefault(40, Unit.ACCELERATION);

    public static final NumberSetting DECELERATION = GROUP.declare("deceleration", "Deceleration")
            .prominent()
            .feel("How quickly the character stops when the stick is released. A low value makes it skid.")
            .when(MODEL.isAnyOf(EnumSet.of(Model.APPROACH, Model.UNREAL)))
            .legal(0.1, 10_000)
            .slider(2, 150)
            .byDefault(50, Unit.ACCELERATION);

    public static final NumberSetting AIR_ACCELERATION = GROUP.declare("airAcceleration", "Air acceleration")
            .prominent()
            .feel("How much the player can steer and brake in the air. At 0 they cannot change course once they "
                    + "have jumped.")
            .when(MODEL.isAnyOf(EnumSet.of(Model.APPROACH, Model.QUAKE, Model.UNREAL)))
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

    public static final NumberSetting GROUND_FRICTION = GROUP.declare("groundFriction", "Ground friction")
            .prominent()
            .feel("How quickly the ground takes away speed that the stick does not ask for. A higher value makes "
                    + "turns tighter and stops shorter.")
            .when(MODEL.isAnyOf(EnumSet.of(Model.QUAKE, Model.UNREAL)))
            .legal(0, 100)
            .slider(0, 16)
            .byDefault(6, Unit.PER_SECOND);

    public static final NumberSetting STOP_SPEED = GROUP.declare("stopSpeed", "Stop speed")
            .feel("Below this speed, friction stays as strong as it is at this speed. A higher value ends a stop "
                    + "more sharply, but also makes it harder to get going.")
            .when(MODEL.is(Model.QUAKE))
            .legal(0, 200)
            .slider(0, 5)
            .byDefault(2.54, Unit.SPEED);

    public static final NumberSetting AIR_WISH_CAP = GROUP.declare("airWishCap", "Air wish cap")
            .feel("In the air, the stick pushes only until the character has this speed in the stick's direction. "
                    + "With a low cap and a high air acceleration, the player steers by turning the view, as in "
                    + "Quake 1 and Source. At 0 this is off.")
            .when(MODEL.is(Model.QUAKE))
            .legal(0, 200)
            .slider(0, 4)
            .byDefault(0, Unit.SPEED);

    public static final NumberSetting BRAKING_FACTOR = GROUP.declare("brakingFactor", "Braking friction")
            .feel("Multiplies friction while the character brakes. At 0, friction only steers, and the "
                    + "deceleration alone stops the character.")
            .when(MODEL.is(Model.UNREAL))
            .legal(0, 100)
            .slider(0, 4)
            .byDefault(2, Unit.FACTOR);

    public static final NumberSetting AIR_DECELERATION = GROUP.declare("airDeceleration", "Air deceleration")
            .feel("How quickly the character slows in the air when the stick is released. At 0 it flies on.")
            .when(MODEL.is(Model.UNREAL))
            .legal(0, 10_000)
            .slider(0, 80)
            .byDefault(15, Unit.ACCELERATION);

    public static final NumberSetting AIR_FRICTION = GROUP.declare("airFriction", "Air friction")
            .feel("How quickly the velocity comes round to the stick in the air. It does there what drag or "
                    + "ground friction does on the ground. At 0 this is off.")
            .when(MODEL.isAnyOf(EnumSet.of(Model.DRAG, Model.UNREAL)))
            .legal(0, 1000)
            .slider(0, 16)
            .byDefault(0, Unit.PER_SECOND);

    public static final NumberSetting MIN_SPEED = GROUP.declare("minSpeed", "Slowest walk")
            .feel("The speed that even the lightest tilt of the stick asks for.")
            .when(MODEL.is(Model.UNREAL))
            .legal(0, 200)
            .slider(0, 2)
            .byDefault(0.2, Unit.SPEED);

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
        DRAG,
        QUAKE,
        UNREAL
    }
}
