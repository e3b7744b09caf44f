package dev.footwork.level;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Text that hangs in a level: a station's name if it is a {@code title}, or else an obstacle's size. */
public record Sign(String text, Vector3dc position, boolean title) {
    public Sign {
        position = new Vector3d(position);
    }
}
