package dev.footwork.motor.state;

import java.util.List;

/** A button of the controller. Keys, gamepads, takes and the motor all follow from this list. */
public enum Button {
    JUMP(true),
    SPRINT(false),
    DASH(true),
    DUCK(false);

    public static final List<Button> ALL = List.of(values());

    private final boolean actsOnPress;

    Button(boolean actsOnPress) {
        this.actsOnPress = actsOnPress;
    }

    /** Whether going down starts something. Otherwise the button only changes what the stick does while it is held. */
    public boolean actsOnPress() {
        return actsOnPress;
    }
}
