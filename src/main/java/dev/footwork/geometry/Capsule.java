package dev.footwork.geometry;

import org.joml.Vector3d;

/** Every point within {@code radius} of a segment. With no axis it is a sphere. */
public final class Capsule {
    /** The centre of the lower sphere. */
    public final Vector3d base = new Vector3d();

    /** From the lower sphere's centre to the upper one's. */
    public final Vector3d axis = new Vector3d();

    public double radius;
}
