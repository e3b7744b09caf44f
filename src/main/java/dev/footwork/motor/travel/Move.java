package dev.footwork.motor.travel;

import dev.footwork.motor.state.MotorState;

/**
 * Something that changes walking or falling for a while, such as a glide or a dash.
 *
 * <p>A move does not move the body itself. It amends one span, which is a stretch of time in which no rule changes, and
 * the integrator plays that span. Because the move also says when its amendment runs out, it ends at its true time
 * inside a tick, whatever the tick rate. With stepped integration a span is a whole tick.
 */
public interface Move {
    /**
     * Starts or stops the move. It is called at the start of a tick before the jump rules read their button, so a move
     * can use up a press that would otherwise jump. It is called again whenever a jump or a span may have changed
     * something, so calling it twice must do no more than calling it once.
     */
    default void react(MotorState state) {}

    /**
     * Writes what the move changes, and returns for how many seconds that holds, or {@link Drive#FOR_NOW}. A timer that
     * has run out sets no limit.
     */
    double amend(MotorState state, Drive drive);

    /**
     * Whether the move would start or stop because of where a trial copy of the character has got to. It is asked only
     * while the drive is {@link Drive#watching}, and it changes nothing.
     */
    default boolean wouldReact(MotorState trial) {
        return false;
    }

    /** Lets the seconds pass that the span really lasted. A landing or another rule may have cut it short. */
    default void age(MotorState state, double seconds) {}
}
