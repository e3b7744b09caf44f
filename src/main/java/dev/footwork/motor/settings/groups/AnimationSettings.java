package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Unit;

/** What the motor tells an animator. */
public final class AnimationSettings {
    public static final SettingGroup GROUP = new SettingGroup("animation", "Animation");

    public static final ChoiceSetting<FreeFall> FREE_FALL = GROUP.declare("freeFall", "Fall pose starts by")
            .prominent()
            .feel("Chooses when the falling animation starts. Timeout waits until the character has been in the "
                    + "air for a moment, so that stairs do not trigger it. Velocity starts it once a jump has lost "
                    + "half its speed, or as soon as the character drops.")
            .byDefault(FreeFall.TIMEOUT);

    public static final NumberSetting FALL_TIMEOUT = GROUP.declare("fallTimeout", "Fall timeout")
            .feel("How long the character must be in the air before the falling animation starts.")
            .when(FREE_FALL.is(FreeFall.TIMEOUT))
            .legal(0, 5)
            .slider(0, 1)
            .byDefault(0.15, Unit.SECONDS);

    private AnimationSettings() {}

    /** When the free-fall flag is set. */
    public enum FreeFall {
        TIMEOUT,
        VELOCITY
    }
}
