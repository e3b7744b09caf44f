package dev.footwork.input;

import dev.footwork.motor.state.Button;
import dev.footwork.replay.Stick;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;

/** The driving keys that are down. It holds state and not events, so a key's auto-repeat changes nothing. */
public final class Keyboard {
    private final Set<DrivingKey> down = new HashSet<>();

    public void press(DrivingKey key) {
        down.add(key);
    }

    public void release(DrivingKey key) {
        down.remove(key);
    }

    public void releaseAll() {
        down.clear();
    }

    public Hands hands() {
        Stick move = new Stick(
                axis(DrivingKey.Direction.RIGHT, DrivingKey.Direction.LEFT),
                axis(DrivingKey.Direction.FORWARD, DrivingKey.Direction.BACK));
        return new Hands(
                move,
                Stick.REST,
                Button.ALL.stream()
                        .filter(button -> down.contains(DrivingKey.of(button)))
                        .collect(Collectors.toSet()));
    }

    private int axis(DrivingKey positive, DrivingKey negative) {
        return (down.contains(positive) ? 1 : 0) - (down.contains(negative) ? 1 : 0);
    }
}
