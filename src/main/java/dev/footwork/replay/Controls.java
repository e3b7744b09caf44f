package dev.footwork.replay;

import dev.footwork.motor.state.Button;
import java.util.Set;

/** Every control that a take records, at one moment. */
public record Controls(Stick move, double yaw, double pitch, Set<Button> held) {
    public static final Controls IDLE = new Controls(Stick.REST, 0, 0, Set.of());

    public Controls {
        held = Set.copyOf(held);
    }
}
