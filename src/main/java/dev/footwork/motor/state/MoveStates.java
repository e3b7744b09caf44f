package dev.footwork.motor.state;

/** The state of each mode and move. Only its owner reads or writes one; other rules can only end them all. */
public final class MoveStates {
    private static final MoveStates FRESH = new MoveStates();

    public final ClimbState climb = new ClimbState();
    public final SwimState swim = new SwimState();

    void set(MoveStates other) {
        climb.set(other.climb);
        swim.set(other.swim);
    }

    /** Ends whatever was going on, because the character has respawned or a mode has taken hold of it. */
    void reset() {
        set(FRESH);
    }
}
