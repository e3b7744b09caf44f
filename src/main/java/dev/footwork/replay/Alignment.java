package dev.footwork.replay;

import java.util.List;
import java.util.Optional;

/** Which moment of two runs is laid on the same spot of the time axis. */
public enum Alignment {
    /** Both runs get the same input, so this shifts nothing. */
    PRESS,
    LIFT_OFF;

    /**
     * Seconds to add to a time of the reference to get the matching time of the other. It is taken from the first jump
     * that is pressed at or after {@code from}, or else the last, and is 0 if either run makes none.
     */
    public double shift(Take take, double from, Trace reference, Trace other) {
        List<Double> presses = this == PRESS ? List.of() : take.presses();
        Optional<Double> press = presses.stream()
                .filter(time -> time >= from)
                .findFirst()
                .or(() -> presses.stream().max(Double::compare));
        return press.flatMap(time -> reference
                        .liftOffAfter(time)
                        .flatMap(first -> other.liftOffAfter(time).map(second -> second - first)))
                .orElse(0.0);
    }
}
