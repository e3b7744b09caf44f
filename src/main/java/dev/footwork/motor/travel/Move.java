package dev.footwork.motor.travel;

import dev.footwork.motor.state.MotorState;

/**
 * Something that changes walking or falling for a while, such as a glide or a dash.
 *
 * <p>A move does not move the body itself. It amends one span, which is a stretch of time in which no rule changes, and
 * the integrator plays that span. Because the move also says when its amendment runs out, it ends at its true time
 * inside a tick, and so gives the same motion at every tick rate. With stepped integration a span is a whole tick.
 */
public interface Move {
    /**
     * Starts or stops the move, at the start of a tick and between spans. This comes before the jump rules, so a move
     * can use up a press that would otherwise jump.
     */
    default void react(MotorState state) {}

    /** Writes what the move changes, and returns for how many seconds that holds: over 0, or {@link Drive#FOR_NOW}. */
    double amend(MotorState state, Drive drive);

    /** Lets the seconds pass that the span really lasted. A landing or another rule may have cut it short. */
    default void age(MotorState state, double seconds) {}
}
