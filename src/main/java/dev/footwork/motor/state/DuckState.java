package dev.footwork.motor.state;

/** What ducking remembers. How much lower the body is, is the body's own matter. */
public final class DuckState {
    public boolean ducked;

    /** Whether the character has its feet down and the button held. A slide can start only as that begins. */
    public boolean planted;

    public boolean sliding;

    /** How fast this slide loses speed on level ground, in metres a second squared. */
    public double braking;

    void set(DuckState other) {
        ducked = other.ducked;
        planted = other.planted;
        sliding = other.sliding;
        braking = other.braking;
    }
}
