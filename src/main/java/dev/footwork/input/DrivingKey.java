package dev.footwork.input;

/** What a key can mean to the character. */
public enum DrivingKey {
    FORWARD,
    BACK,
    LEFT,
    RIGHT,
    JUMP,
    SPRINT
}
