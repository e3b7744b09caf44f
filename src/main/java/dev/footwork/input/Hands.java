package dev.footwork.input;

import dev.footwork.replay.Stick;

/** What the player's hands are doing, on whatever device. */
public record Hands(Stick move, Stick look, boolean jump, boolean sprint) {
    public static final Hands IDLE = new Hands(Stick.REST, Stick.REST, false, false);

    /** Two devices at once: the stick that is further over wins, and a button is down if it is down on either. */
    public Hands and(Hands other) {
        return new Hands(
                further(move, other.move), further(look, other.look), jump || other.jump, sprint || other.sprint);
    }

    /** Whether this would set a standing character going. */
    public boolean isDriving() {
        return jump || !move.isAtRest();
    }

    private static Stick further(Stick first, Stick second) {
        return second.length() > first.length() ? second : first;
    }
}
