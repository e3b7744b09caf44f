package dev.footwork.input;

import dev.footwork.motor.state.Button;
import dev.footwork.replay.Stick;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the player's hands are doing, on whatever device. */
public record Hands(Stick move, Stick look, Set<Button> held) {
    public static final Hands IDLE = new Hands(Stick.REST, Stick.REST, Set.of());

    public Hands {
        held = Set.copyOf(held);
    }

    /** Two devices at once: the stick that is further over wins, and a button is down if it is down on either. */
    public Hands and(Hands other) {
        return new Hands(
                further(move, other.move),
                further(look, other.look),
                Stream.concat(held.stream(), other.held.stream()).collect(Collectors.toSet()));
    }

    private static Stick further(Stick first, Stick second) {
        return second.length() > first.length() ? second : first;
    }
}
