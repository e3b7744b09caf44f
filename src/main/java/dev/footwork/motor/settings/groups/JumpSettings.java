package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.Condition;
import dev.footwork.motor.settings.FlagSetting;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.Unit;

/** When a jump is granted and how it leaves the ground. */
public final class JumpSettings {
    static final SettingGroup GROUP = new SettingGroup("jump", "Jump");

    public static final ChoiceSetting<Model> MODEL = GROUP.declare("model", "Model")
            .prominent()
            .feel("An impulse leaves the ground on the press. A crouch dips and lets the legs throw the body: later, "
                    + "but with weight.")
            .byDefault(Model.IMPULSE);

    static final Condition CROUCHES = MODEL.is(Model.CROUCH);

    public static final NumberSetting HEIGHT = GROUP.declare("height", "Height")
            .prominent()
            .feel("How high an impulse lifts the body. The launch speed follows from this and gravity.")
            .when(new Condition("`jump.model` is `impulse`, or `jump.airJumps` is above 0", JumpSettings::hasImpulses))
            .legal(0.01, 100)
            .slider(0.1, 4)
            .byDefault(1.2, Unit.METRES);

    public static final NumberSetting CROUCH_ACCELERATION = GROUP.declare("crouchAcceleration", "Crouch acceleration")
            .prominent()
            .feel("How hard the body is pushed down after the press. More dips faster and jumps higher.")
            .when(CROUCHES)
            .legal(0.1, 5000)
            .slider(10, 400)
            .byDefault(92, Unit.ACCELERATION);

    public static final NumberSetting CROUCH_DEPTH = GROUP.declare("crouchDepth", "Crouch depth")
            .prominent()
            .feel("How far the legs are pressed in before the push lets go. More stores more energy and jumps higher.")
            .when(CROUCHES)
            .legal(0.01, 3)
            .slider(0.05, 0.8)
            .byDefault(0.35, Unit.METRES);

    public static final NumberSetting PUSH_OFF_DAMPING = GROUP.declare("pushOffDamping", "Push-off damping")
            .feel("The legs' damping from the press to lift-off. More wastes the stored energy and jumps lower.")
            .when(CROUCHES)
            .legal(0, 1000)
            .slider(0, 30)
            .byDefault(0, Unit.PER_SECOND);

    public static final FlagSetting REPEATABLE = GROUP.declare("repeatable", "Same every time")
            .feel("On, every crouch lifts off as one from rest does. Off, a press during a landing jumps higher or "
                    + "lower, like a trampoline.")
            .when(CROUCHES)
            .byDefault(true);

    public static final ChoiceSetting<Hold> HOLD = GROUP.declare("hold", "Holding the button")
            .prominent()
            .feel("Lets the player choose the height: sustain keeps the launch speed, lighten weakens gravity, cut "
                    + "brakes on release.")
            .byDefault(Hold.NONE);

    public static final NumberSetting EXTRA_HEIGHT = GROUP.declare("extraHeight", "Extra height")
            .prominent()
            .feel("How much higher a held jump goes than a tapped one.")
            .when(HOLD.is(Hold.SUSTAIN))
            .legal(0, 100)
            .slider(0, 3)
            .byDefault(0.75, Unit.METRES);

    public static final NumberSetting HOLD_GRAVITY_SCALE = GROUP.declare("holdGravityScale", "Gravity while held")
            .prominent()
            .feel("Multiplies gravity while the button is held on the way up. Less makes a held jump higher and "
                    + "floatier.")
            .when(HOLD.is(Hold.LIGHTEN))
            .legal(0.05, 1)
            .byDefault(0.6, Unit.FACTOR);

    public static final NumberSetting RELEASE_FACTOR = GROUP.declare("releaseFactor", "Kept on release")
            .prominent()
            .feel("The share of upward speed left when the button is let go. Less makes a tap a smaller hop.")
            .when(HOLD.is(Hold.CUT))
            .legal(0, 1)
            .byDefault(0.5, Unit.FACTOR);

    public static final NumberSetting BUFFER_TIME = GROUP.declare("bufferTime", "Buffer")
            .feel("A press this long before landing still jumps, so the button never feels dead. 0 is off.")
            .legal(0, 2)
            .slider(0, 0.4)
            .byDefault(0.15, Unit.SECONDS);

    public static final FlagSetting BUFFER_NEEDS_HOLD = GROUP.declare("bufferNeedsHold", "Buffer needs a hold")
            .feel("On, letting go withdraws an early press.")
            .when(BUFFER_TIME.isOn())
            .byDefault(false);

    public static final NumberSetting COYOTE_TIME = GROUP.declare("coyoteTime", "Coyote time")
            .feel("A press this long after running off an edge still jumps, so edges feel fair. 0 is off.")
            .legal(0, 2)
            .slider(0, 0.4)
            .byDefault(0.1, Unit.SECONDS);

    public static final NumberSetting COOLDOWN = GROUP.declare("cooldown", "Cooldown")
            .feel("Time on the ground before the next jump. It stops hopping, and can feel like a dropped press.")
            .legal(0, 5)
            .slider(0, 1)
            .byDefault(0, Unit.SECONDS);

    public static final NumberSetting AIR_JUMPS = GROUP.declare("airJumps", "Air jumps")
            .feel("How many more impulse jumps the player has before landing.")
            .legal(0, 100)
            .slider(0, 4)
            .byDefault(0, Unit.COUNT);

    public static final FlagSetting FROM_SLIDE = GROUP.declare("fromSlide", "Jump while sliding")
            .feel("On, the player can jump off ground that is too steep to stand on.")
            .byDefault(false);

    public static final NumberSetting SLOPE_TILT = GROUP.declare("slopeTilt", "Tilt off slopes")
            .feel("Leans a jump from straight up (0) to straight out of the ground (1).")
            .legal(0, 1)
            .byDefault(0, Unit.NONE);

    public static final NumberSetting STEEP_TILT = GROUP.declare("steepTilt", "Tilt when sliding")
            .feel("The same lean while sliding. More throws the player clear, so hopping cannot climb the slope.")
            .when(new Condition("`jump.fromSlide` is on", settings -> settings.get(FROM_SLIDE)))
            .legal(0, 1)
            .byDefault(0.5, Unit.NONE);

    public static final FlagSetting RELAUNCH = GROUP.declare("relaunch", "Relaunch")
            .feel("A press stands until release or until the probe reports air. With stepped integration it launches "
                    + "again on every tick until then, and jumps higher than asked.")
            .when(MODEL.is(Model.IMPULSE))
            .byDefault(false);

    private JumpSettings() {}

    private static boolean hasImpulses(Settings settings) {
        return settings.get(MODEL) == Model.IMPULSE || settings.get(AIR_JUMPS) > 0;
    }

    /** How a jump gets its speed. */
    public enum Model {
        IMPULSE,
        CROUCH
    }

    /** What holding the button does. */
    public enum Hold {
        NONE,
        SUSTAIN,
        LIGHTEN,
        CUT
    }
}
