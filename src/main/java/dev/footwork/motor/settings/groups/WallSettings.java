package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Unit;

/** Sliding down walls, and jumping off them. */
public final class WallSettings {
    static final SettingGroup GROUP = new SettingGroup("wall", "Wall");

    public static final NumberSetting SLIDE_SPEED = GROUP.declare("slideSpeed", "Slide speed")
            .prominent()
            .feel("The fastest that the character falls while the player presses it toward a wall. At 0 there is no "
                    + "wall slide.")
            .legal(0, 100)
            .slider(0, 8)
            .byDefault(0, Unit.SPEED);

    public static final NumberSetting JUMP_HEIGHT = GROUP.declare("jumpHeight", "Jump height")
            .prominent()
            .feel("How far a jump off a wall rises, however long the button is held. At 0 there is no wall jump.")
            .legal(0, 100)
            .slider(0, 4)
            .byDefault(0, Unit.METRES);

    public static final NumberSetting JUMP_SPEED = GROUP.declare("jumpSpeed", "Push-off speed")
            .prominent()
            .feel("How fast a wall jump throws the character straight out from the wall.")
            .when(JUMP_HEIGHT.isOn())
            .legal(0, 100)
            .slider(0, 12)
            .byDefault(5, Unit.SPEED);

    public static final NumberSetting LOCK_TIME = GROUP.declare("lockTime", "Steering lock")
            .feel("How long the stick is ignored after a wall jump. With a short lock and much air control, the "
                    + "player can come back and climb a single wall.")
            .when(JUMP_HEIGHT.isOn())
            .legal(0, 5)
            .slider(0, 0.6)
            .byDefault(0.2, Unit.SECONDS);

    public static final NumberSetting COYOTE_TIME = GROUP.declare("coyoteTime", "Coyote time")
            .feel("How long after leaving a wall a press still jumps off it. Players often steer away just before "
                    + "they press.")
            .when(JUMP_HEIGHT.isOn())
            .legal(0, 2)
            .slider(0, 0.3)
            .byDefault(0.1, Unit.SECONDS);

    private WallSettings() {}
}
