package dev.footwork.motor.travel;

import dev.footwork.motor.walk.WalkModel;
import org.jspecify.annotations.Nullable;

/** What the moves change in one span. It is cleared before each, so a move that writes nothing has no effect. */
public final class Drive {
    /** The duration of an amendment that sets no time limit. The move is asked again at the next event or tick. */
    public static final double FOR_NOW = Double.POSITIVE_INFINITY;

    /** The rule that takes the place of the preset's own walk, on the ground and in the air. */
    public @Nullable WalkModel walk;

    /** The most that the preset's own walk may ask for, in metres a second. */
    public double speedCap = Double.POSITIVE_INFINITY;

    /** The fastest fall, in metres a second. A faster one is slowed to it at once. */
    public double fallCap = Double.POSITIVE_INFINITY;

    /** Whether gravity and drag leave the body alone. */
    boolean suspended;

    /** Whether the span must end where a move {@link Move#wouldReact}, or where the ground underfoot changes. */
    public boolean watching;

    /** Holds the body up: it keeps any upward speed that it has, and never sinks. */
    public void suspend() {
        suspended = true;
        fallCap = 0;
    }

    void clear() {
        walk = null;
        speedCap = Double.POSITIVE_INFINITY;
        fallCap = Double.POSITIVE_INFINITY;
        suspended = false;
        watching = false;
    }
}
