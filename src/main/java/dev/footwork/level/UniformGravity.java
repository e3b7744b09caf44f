package dev.footwork.level;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Gravity that has the same direction everywhere. */
public record UniformGravity(Vector3dc direction) implements GravityField {
    public static final UniformGravity Y_UP = new UniformGravity(new Vector3d(0, 1, 0));

    public UniformGravity {
        direction = direction.normalize(new Vector3d());
    }

    @Override
    public Vector3d up(Vector3dc position, Vector3d result) {
        return result.set(direction);
    }

    @Override
    public double altitude(Vector3dc position) {
        return direction.dot(position);
    }
}
