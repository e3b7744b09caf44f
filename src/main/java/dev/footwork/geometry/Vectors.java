package dev.footwork.geometry;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The few vector operations that JOML lacks. Each changes and returns its first argument. */
public final class Vectors {
    /** Below this squared length a vector has no usable direction. */
    public static final double NEGLIGIBLE_SQUARED = 1e-24;

    public static final Vector3dc ZERO = new Vector3d();

    private Vectors() {}

    /** Removes the part of {@code vector} along the unit {@code axis}. */
    public static Vector3d flatten(Vector3d vector, Vector3dc axis) {
        return vector.fma(-vector.dot(axis), axis);
    }

    /** Moves {@code vector} along {@code up} into the plane of {@code normal}, so it looks the same from above. */
    public static Vector3d lift(Vector3d vector, Vector3dc normal, Vector3dc up) {
        return vector.fma(-vector.dot(normal) / up.dot(normal), up);
    }

    /** Gives {@code vector} the stated length; one with no direction becomes zero. */
    public static Vector3d resize(Vector3d vector, double length) {
        double squared = vector.lengthSquared();
        return squared < NEGLIGIBLE_SQUARED ? vector.zero() : vector.mul(length / Math.sqrt(squared));
    }
}
