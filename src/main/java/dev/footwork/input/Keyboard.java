package dev.footwork.input;

import dev.footwork.replay.Stick;
import java.util.EnumSet;
import java.util.Set;

/** The driving keys that are down. It holds state and not events, so a key's auto-repeat changes nothing. */
public final class Keyboard {
    private final Set<DrivingKey> down = EnumSet.noneOf(DrivingKey.class);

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
        Stick move = new Stick(axis(DrivingKey.RIGHT, DrivingKey.LEFT), axis(DrivingKey.FORWARD, DrivingKey.BACK));
        return new Hands(move, Stick.REST, down.contains(DrivingKey.JUMP), down.contains(DrivingKey.SPRINT));
    }

    private int axis(DrivingKey positive, DrivingKey negative) {
        return (down.contains(positive) ? 1 : 0) - (down.contains(negative) ? 1 : 0);
    }
}
