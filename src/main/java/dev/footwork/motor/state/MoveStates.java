package dev.footwork.motor.state;

/** The state of each mode and move. Its owner writes it, and other rules ask which move is {@link #current}. */
public final class MoveStates {
    private static final MoveStates FRESH = new MoveStates();

    public final ClimbState climb = new ClimbState();
    public final SwimState swim = new SwimState();
    public final LedgeState ledge = new LedgeState();
    public final DashState dash = new DashState();
    public final WallState wall = new WallState();
    public final DuckState duck = new DuckState();
    public boolean gliding;

    void set(MoveStates other) {
        climb.set(other.climb);
        swim.set(other.swim);
        setMoves(other);
    }

    /** The most urgent of the moves that are under way. */
    public MoveKind current() {
        if (isTakenOver()) {
            return ledge.holding ? MoveKind.LEDGE : MoveKind.DASH;
        }
        if (wall.sliding) {
            return MoveKind.WALL_SLIDE;
        }
        if (gliding) {
            return MoveKind.GLIDE;
        }
        if (duck.ducked) {
            return duck.sliding ? MoveKind.DUCK_SLIDE : MoveKind.DUCK;
        }
        return MoveKind.NONE;
    }

    /** Whether a move sets the whole velocity, which leaves nothing for a slide or a glide to do. */
    public boolean isTakenOver() {
        return ledge.holding || dash.dashing;
    }

    /** Ends the moves, but not a climb or a swim. */
    public void endMoves() {
        setMoves(FRESH);
    }

    /** Ends whatever was going on, because the character has respawned or a mode has taken hold of it. */
    void reset() {
        set(FRESH);
    }

    private void setMoves(MoveStates other) {
        ledge.set(other.ledge);
        dash.set(other.dash);
        wall.set(other.wall);
        duck.set(other.duck);
        gliding = other.gliding;
    }
}
