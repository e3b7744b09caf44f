package dev.footwork.api;

/**
 * The controls of one tick.
 *
 * @param right the stick's part to the right, from -1 to 1
 * @param forward its part forward; together they are limited to length 1
 * @param yaw the look, in degrees to the left of -Z; the stick is relative to it
 * @param jump whether the button is down; for a tap between two ticks, pass true once
 * @param sprint whether the sprint button is down
 */
public record Input(double right, double forward, double yaw, boolean jump, boolean sprint) {
    /** Nothing is touched. */
    public static final Input IDLE = new Input(0, 0, 0, false, false);

    /** Refuses a number that is not finite, which would spoil every later tick. */
    public Input {
        if (!Double.isFinite(right + forward + yaw)) {
            throw new IllegalArgumentException("The stick and the yaw must be finite numbers.");
        }
    }
}
