package dev.footwork.replay;

/** Every control that a take records, at one moment. */
public record Controls(Stick move, double yaw, double pitch, boolean jump, boolean sprint) {
    public static final Controls IDLE = new Controls(Stick.REST, 0, 0, false, false);
}
