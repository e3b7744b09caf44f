package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.Condition;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Unit;

/** How the player sees the character. None of these changes a run. */
public final class CameraSettings {
    public static final SettingGroup GROUP = new SettingGroup("camera", "Camera");

    public static final ChoiceSetting<Mode> MODE = GROUP.declare("mode", "Mode")
            .prominent()
            .feel("A third-person camera orbits the character. A first-person camera moves with the body as the "
                    + "legs bend, so the player feels each crouch and landing.")
            .byDefault(Mode.THIRD);

    private static final Condition ORBITS = MODE.is(Mode.THIRD);

    public static final NumberSetting DISTANCE = GROUP.declare("distance", "Distance")
            .prominent()
            .feel("How far behind the character the camera sits. A distant camera makes movement feel slower and "
                    + "shows more of the jump.")
            .when(ORBITS)
            .legal(0.2, 100)
            .slider(1, 12)
            .byDefault(4, Unit.METRES);

    public static final NumberSetting TARGET_HEIGHT = GROUP.declare("targetHeight", "Target height")
            .feel("The height of the point on the character that the camera looks at.")
            .when(ORBITS)
            .legal(0, 20)
            .slider(0, 2.5)
            .byDefault(1.3, Unit.METRES);

    public static final NumberSetting FOLLOW_TIME = GROUP.declare("followTime", "Follow time")
            .feel("How long the camera takes to catch up with the character horizontally. A longer time makes "
                    + "acceleration visible and feels looser.")
            .when(ORBITS)
            .legal(0, 5)
            .slider(0, 0.6)
            .byDefault(0.06, Unit.SECONDS);

    public static final NumberSetting VERTICAL_FOLLOW_TIME = GROUP.declare("verticalFollowTime", "Vertical follow time")
            .prominent()
            .feel("How long the camera takes to catch up with the character in height. A jump often feels floaty "
                    + "only because the camera rises with it.")
            .when(ORBITS)
            .legal(0, 5)
            .slider(0, 1.5)
            .byDefault(0.6, Unit.SECONDS);

    public static final NumberSetting FIELD_OF_VIEW = GROUP.declare("fieldOfView", "Field of view")
            .feel("The angle from the top of the view to the bottom. A wider view makes movement feel faster.")
            .legal(10, 140)
            .slider(30, 100)
            .byDefault(55, Unit.DEGREES);

    public static final NumberSetting MIN_PITCH = GROUP.declare("minPitch", "Highest look")
            .feel("How far up the player can look. Angles above the horizon are negative.")
            .legal(-89, 0)
            .byDefault(-30, Unit.DEGREES);

    public static final NumberSetting MAX_PITCH = GROUP.declare("maxPitch", "Lowest look")
            .feel("How far down the player can look.")
            .legal(0, 89)
            .byDefault(70, Unit.DEGREES);

    public static final NumberSetting SENSITIVITY = GROUP.declare("sensitivity", "Mouse sensitivity")
            .feel("How far the view turns for each pixel that the mouse moves.")
            .legal(0.001, 10)
            .slider(0.02, 0.6)
            .byDefault(0.15, Unit.DEGREES_PER_PIXEL);

    public static final NumberSetting STICK_SENSITIVITY = GROUP.declare("stickSensitivity", "Stick sensitivity")
            .feel("How fast the view turns when the right stick is pushed all the way.")
            .legal(1, 3600)
            .slider(30, 540)
            .byDefault(180, Unit.DEGREES_PER_SECOND);

    public static final NumberSetting LOOK_SMOOTHING = GROUP.declare("lookSmoothing", "Look smoothing")
            .feel("How fast the view catches up with where the player aims. Low values feel sluggish, and 0 turns "
                    + "smoothing off.")
            .legal(0, 1000)
            .slider(0, 60)
            .byDefault(0, Unit.PER_SECOND);

    public static final NumberSetting UP_SMOOTHING = GROUP.declare("upSmoothing", "Roll rate")
            .feel("How fast the view rolls upright when gravity changes direction. At 0 it rolls at once.")
            .legal(0, 1000)
            .slider(0, 30)
            .byDefault(4, Unit.PER_SECOND);

    private CameraSettings() {}

    /** Where the camera sits. */
    public enum Mode {
        THIRD,
        FIRST
    }
}
