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
            .feel("Third person orbits the figure. First person rides the legs, which is how a crouch or a landing is"
                    + " felt.")
            .byDefault(Mode.THIRD);

    private static final Condition ORBITS = MODE.is(Mode.THIRD);

    public static final NumberSetting DISTANCE = GROUP.declare("distance", "Distance")
            .prominent()
            .feel("How far behind the figure the camera sits. Further feels slower and shows more of the jump.")
            .when(ORBITS)
            .legal(0.2, 100)
            .slider(1, 12)
            .byDefault(4, Unit.METRES);

    public static final NumberSetting TARGET_HEIGHT = GROUP.declare("targetHeight", "Target height")
            .feel("The height on the figure that the camera looks at.")
            .when(ORBITS)
            .legal(0, 20)
            .slider(0, 2.5)
            .byDefault(1.3, Unit.METRES);

    public static final NumberSetting FOLLOW_TIME = GROUP.declare("followTime", "Follow time")
            .feel("How long the camera takes to catch up sideways. More shows acceleration and feels looser.")
            .when(ORBITS)
            .legal(0, 5)
            .slider(0, 0.6)
            .byDefault(0.06, Unit.SECONDS);

    public static final NumberSetting VERTICAL_FOLLOW_TIME = GROUP.declare("verticalFollowTime", "Vertical follow time")
            .prominent()
            .feel("How long it takes to catch up in height. Much of what players call floaty is a camera that rises "
                    + "with the jump.")
            .when(ORBITS)
            .legal(0, 5)
            .slider(0, 1.5)
            .byDefault(0.6, Unit.SECONDS);

    public static final NumberSetting FIELD_OF_VIEW = GROUP.declare("fieldOfView", "Field of view")
            .feel("From the top of the view to the bottom. Wider feels faster.")
            .legal(10, 140)
            .slider(30, 100)
            .byDefault(55, Unit.DEGREES);

    public static final NumberSetting MIN_PITCH = GROUP.declare("minPitch", "Highest look")
            .feel("How far up the player can look; up is negative.")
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
            .feel("How fast the view turns with the right stick fully over.")
            .legal(1, 3600)
            .slider(30, 540)
            .byDefault(180, Unit.DEGREES_PER_SECOND);

    public static final NumberSetting LOOK_SMOOTHING = GROUP.declare("lookSmoothing", "Look smoothing")
            .feel("How fast the view closes on where the player aims. Low values are syrupy; 0 is off.")
            .legal(0, 1000)
            .slider(0, 60)
            .byDefault(0, Unit.PER_SECOND);

    public static final NumberSetting UP_SMOOTHING = GROUP.declare("upSmoothing", "Roll rate")
            .feel("How fast the view rolls to a new up where gravity changes direction; 0 is at once.")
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
