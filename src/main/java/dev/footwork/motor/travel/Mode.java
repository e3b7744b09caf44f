package dev.footwork.motor.travel;

import dev.footwork.motor.state.MotorState;

/**
 * A way of getting about that owns a whole tick, such as climbing a ladder. The motor offers each tick to its modes in
 * turn, and the first that takes it plays it. The last one is an integrator, which walks, jumps and falls, and which
 * takes every tick that is left.
 */
public interface Mode {
    /** Plays the whole tick and returns true, or returns false to pass it on to the next mode. */
    boolean play(MotorState state);
}
