package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Unit;

/** How the character climbs ladders and jumps off them. */
public final class LadderSettings {
    static final SettingGroup GROUP = new SettingGroup("ladder", "Ladder");

    public static final NumberSetting SPEED = GROUP.declare("speed", "Climb speed")
            .prominent()
            .feel("How fast the character goes up and down a ladder.")
            .legal(0.01, 100)
            .slider(0.5, 8)
            .byDefault(2.5, Unit.SPEED);

    public static final NumberSetting JUMP_SPEED = GROUP.declare("jumpSpeed", "Push-off speed")
            .feel("How hard a jump throws the character straight back from a ladder.")
            .legal(0, 100)
            .slider(0, 12)
            .byDefault(4, Unit.SPEED);

    private LadderSettings() {}
}
