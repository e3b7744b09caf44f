package dev.footwork.motor.state;

/** Something that can happen inside a tick. */
public enum TickEvent {
    LIFT_OFF,
    APEX,
    TOUCH_DOWN,
    /** A crouch's push let go, having reached its depth. */
    LET_GO,
    /** A crouch's push let go at its lowest point, short of its depth. */
    PUSH_FELL_SHORT,
    /** A jump's rise stopped before the feet left the ground. */
    JUMP_STALLED,
    LEGS_BOTTOMED_OUT,
    SPEED_CAPPED,
    /** A moving solid left no room. A respawn follows in the same tick. */
    CRUSHED,
    RESPAWN,
    /** The tick had more events than the integrator allows, and the rest of its time was not played. It is a fault. */
    TIME_DROPPED,
    /** The body met more surfaces at once than the mover has room for, and some were ignored. It is a fault. */
    SURFACES_DROPPED
}
