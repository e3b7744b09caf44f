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
            .feel("An impulse jump leaves the ground as soon as the button is pressed. A crouch jump dips first "
                    + "and lets the legs throw the body up, so it leaves later but has weight.")
            .byDefault(Model.IMPULSE);

    static final Condition CROUCHES = MODEL.is(Model.CROUCH);

    public static final NumberSetting HEIGHT = GROUP.declare("height", "Height")
            .prominent()
            .feel("How high an impulse jump lifts the body. The launch speed is calculated from this and gravity.")
            .when(new Condition("`jump.model` is `impulse`, or `jump.airJumps` is above 0", JumpSettings::hasImpulses))
            .legal(0.01, 100)
            .slider(0.1, 4)
            .byDefault(1.2, Unit.METRES);

    public static final NumberSetting CROUCH_ACCELERATION = GROUP.declare("crouchAcceleration", "Crouch acceleration")
            .prominent()
            .feel("How hard the body is pushed down after the button is pressed. A harder push dips faster and "
                    + "jumps higher.")
            .when(CROUCHES)
            .legal(0.1, 5000)
            .slider(10, 400)
            .byDefault(92, Unit.ACCELERATION);

    public static final NumberSetting CROUCH_DEPTH = GROUP.declare("crouchDepth", "Crouch depth")
            .prominent()
            .feel("How far the legs are pressed in before the downward push ends. A deeper crouch stores more "
                    + "energy and jumps higher.")
            .when(CROUCHES)
            .legal(0.01, 3)
            .slider(0.05, 0.8)
            .byDefault(0.35, Unit.METRES);

    public static final NumberSetting PUSH_OFF_DAMPING = GROUP.declare("pushOffDamping", "Push-off damping")
            .feel("The damping of the legs from the press until the feet leave the ground. More damping wastes "
                    + "the stored energy, so the jump is lower.")
            .when(CROUCHES)
            .legal(0, 1000)
            .slider(0, 30)
            .byDefault(0, Unit.PER_SECOND);

    public static final FlagSetting REPEATABLE = GROUP.declare("repeatable", "Same every time")
            .feel("When this is on, every crouch jump is as high as one from standing still. When it is off, a "
                    + "press during a landing jumps higher or lower, as on a trampoline.")
            .when(CROUCHES)
            .byDefault(true);

    public static final ChoiceSetting<Hold> HOLD = GROUP.declare("hold", "Holding the button")
            .prominent()
            .feel("Lets the player control the height by holding the button. Sustain keeps the launch speed while "
                    + "it is held, lighten weakens gravity while it is held, and cut slows the rise when it is "
                    + "released.")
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
            .feel("Multiplies gravity while the button is held on the way up. A lower value makes a held jump "
                    + "higher and floatier.")
            .when(HOLD.is(Hold.LIGHTEN))
            .legal(0.05, 1)
            .byDefault(0.6, Unit.FACTOR);

    public static final NumberSetting RELEASE_FACTOR = GROUP.declare("releaseFactor", "Kept on release")
            .prominent()
            .feel("The fraction of the upward speed that is kept when the button is released. A lower value makes "
                    + "a tap a smaller hop.")
            .when(HOLD.is(Hold.CUT))
            .legal(0, 1)
            .byDefault(0.5, Unit.FACTOR);

    public static final NumberSetting BUFFER_TIME = GROUP.declare("bufferTime", "Buffer")
            .feel("A press up to this long before landing still makes a jump, so the button never feels "
                    + "unresponsive. At 0 this is off.")
            .legal(0, 2)
            .slider(0, 0.4)
            .byDefault(0.15, Unit.SECONDS);

    public static final FlagSetting BUFFER_NEEDS_HOLD = GROUP.declare("bufferNeedsHold", "Buffer needs a hold")
            .feel("When this is on, a press before landing counts only if the button is still held.")
            .when(BUFFER_TIME.isOn())
            .byDefault(false);

    public static final NumberSetting COYOTE_TIME = GROUP.declare("coyoteTime", "Coyote time")
            .feel("The player can still jump for this long after running off an edge, which makes edges feel "
                    + "fair. At 0 this is off.")
            .legal(0, 2)
            .slider(0, 0.4)
            .byDefault(0.1, Unit.SECONDS);

    public static final NumberSetting COOLDOWN = GROUP.declare("cooldown", "Cooldown")
            .feel("How long the character must be on the ground before it can jump again. This prevents constant "
                    + "hopping, but can feel as if a press was ignored.")
            .legal(0, 5)
            .slider(0, 1)
            .byDefault(0, Unit.SECONDS);

    public static final NumberSetting AIR_JUMPS = GROUP.declare("airJumps", "Air jumps")
            .feel("How many extra jumps the player can make in the air before landing. Use 1 for a double jump. "
                    + "They are always impulse jumps.")
            .legal(0, 100)
            .slider(0, 4)
            .byDefault(0, Unit.COUNT);

    public static final FlagSetting FROM_SLIDE = GROUP.declare("fromSlide", "Jump while sliding")
            .feel("When this is on, the player can jump off ground that is too steep to stand on.")
            .byDefault(false);

    public static final NumberSetting SLOPE_TILT = GROUP.declare("slopeTilt", "Tilt off slopes")
            .feel("How much a jump leans away from a slope. At 0 it goes straight up, and at 1 it leaves at right "
                    + "angles to the ground.")
            .legal(0, 1)
            .byDefault(0, Unit.NONE);

    public static final NumberSetting STEEP_TILT = GROUP.declare("steepTilt", "Tilt when sliding")
            .feel("How much a jump leans away from the slope during a slide. A higher value throws the player "
                    + "clear, so they cannot climb the slope by hopping.")
            .when(new Condition("`jump.fromSlide` is on", settings -> settings.get(FROM_SLIDE)))
            .legal(0, 1)
            .byDefault(0.5, Unit.NONE);

    public static final FlagSetting RELAUNCH = GROUP.declare("relaunch", "Relaunch")
            .feel("When this is on, a press keeps counting until the button is released or the ground check "
                    + "reports air. Unless integration is exact, the jump launches again on each of those ticks, and "
                    + "goes higher than its height setting.")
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
