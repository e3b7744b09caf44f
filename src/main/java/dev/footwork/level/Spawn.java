package dev.footwork.level;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Vectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Where a character starts.
 *
 * @param position of the feet
 * @param yaw degrees to the left of -Z
 */
public record Spawn(Vector3dc position, double yaw) {
    public static final Spawn ORIGIN = new Spawn(new Vector3d(), 0);

    /** Below this squared length, -Z is too near to up to serve as a heading. */
    private static final double NEARLY_VERTICAL = 1e-6;

    public Spawn {
        position = new Vector3d(position);
    }

    /** The unit heading across {@code up}. Where gravity runs along Z, yaw is counted from +Y. */
    public Vector3d heading(Vector3dc up) {
        Vector3d ahead = Vectors.flatten(new Vector3d(0, 0, -1), up);
        if (ahead.lengthSquared() < NEARLY_VERTICAL) {
            Vectors.flatten(ahead.set(0, 1, 0), up);
        }
        return Angles.turn(ahead.normalize(), up, yaw, new Vector3d());
    }
}
