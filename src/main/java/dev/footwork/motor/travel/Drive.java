package dev.footwork.motor.travel;

import dev.footwork.motor.walk.WalkModel;
import org.jspecify.annotations.Nullable;

/** What the moves change in one span. It is cleared before each, so a move that writes nothing has no effect. */
public final class Drive {
    /** The duration of an amendment that sets no time limit. The move is asked again at the next event or tick. */
    public static final double FOR_NOW = Double.POSITIVE_INFINITY;

    /** The rule that takes the place of the preset's own walk, on the ground and in the air. */
    public @Nullable WalkModel walk;
    /** Multiplies gravity in the air. */
    public double gravityScale = 1;
    /** The fastest fall through the air, in metres a second. A faster one is slowed to it at once. */
    public double fallCap = Double.POSITIVE_INFINITY;

    void clear() {
        walk = null;
        gravityScale = 1;
        fallCap = Double.POSITIVE_INFINITY;
    }
}
