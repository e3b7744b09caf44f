package dev.footwork.motor.state;

/** Which buttons are held, and which have gone down since the last tick, even if they are up again. */
public final class Buttons {
    private int held;
    private int pressed;

    public void set(Buttons other) {
        held = other.held;
        pressed = other.pressed;
    }

    /** Follows a real button: going down counts as a press. */
    public void update(Button button, boolean down) {
        if (down && !isHeld(button)) {
            setPressed(button, true);
        }
        setHeld(button, down);
    }

    public void setHeld(Button button, boolean down) {
        held = down ? held | bit(button) : held & ~bit(button);
    }

    public void setPressed(Button button, boolean wentDown) {
        pressed = wentDown ? pressed | bit(button) : pressed & ~bit(button);
    }

    /** To be called between ticks, so that a press counts once. */
    public void clearPresses() {
        pressed = 0;
    }

    public boolean isHeld(Button button) {
        return (held & bit(button)) != 0;
    }

    public boolean wasPressed(Button button) {
        return (pressed & bit(button)) != 0;
    }

    /** Whether the button was pressed. The press is used up, so no other rule, and no later span, answers it again. */
    public boolean takePress(Button button) {
        boolean wentDown = wasPressed(button);
        setPressed(button, false);
        return wentDown;
    }

    private static int bit(Button button) {
        return 1 << button.ordinal();
    }
}
