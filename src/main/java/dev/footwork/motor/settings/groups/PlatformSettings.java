package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.SettingGroup;

/** What a character keeps of a moving platform's motion. */
public final class PlatformSettings {
    static final SettingGroup GROUP = new SettingGroup("platform", "Platforms");

    public static final ChoiceSetting<Transfer> TRANSFER = GROUP.declare("transfer", "On leaving")
            .prominent()
            .feel("Chooses how much of a moving platform's speed the character keeps after leaving it. None keeps "
                    + "nothing. Initial adds the speed once, and air control then wears it off. Permanent keeps it "
                    + "until landing. Locked keeps moving and turning with the platform in the air.")
            .byDefault(Transfer.PERMANENT);

    private PlatformSettings() {}

    /** What happens when the feet leave a moving platform. */
    public enum Transfer {
        NONE,
        INITIAL,
        PERMANENT,
        LOCKED
    }
}
