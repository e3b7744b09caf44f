package dev.footwork.level;

import dev.footwork.geometry.Vectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Toward a centre. */
public record SphereGravity(Vector3dc centre) implements GravityField {
    public SphereGravity {
        centre = new Vector3d(centre);
    }

    @Override
    public Vector3d up(Vector3dc position, Vector3d result) {
        return position.distanceSquared(centre) < Vectors.NEGLIGIBLE_SQUARED
                ? result.set(0, 1, 0)
                : position.sub(centre, result).normalize();
    }

    @Override
    public double altitude(Vector3dc position) {
        return position.distance(centre);
    }
}
