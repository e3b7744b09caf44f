package dev.footwork.geometry;

import org.joml.Vector3d;

/** Where a capsule or a ray is nearest to a triangle. Instances are reused. */
public final class Contact {
    /** The value of {@link #platform} for a surface that never moves. */
    public static final int FIXED = -1;

    /** The nearest point on the triangle. */
    public final Vector3d point = new Vector3d();

    /** From the triangle toward the capsule's axis. At an edge or a corner it differs from the face's normal. */
    public final Vector3d normal = new Vector3d();

    /** The triangle's own normal, on the side of {@link #normal}. */
    public final Vector3d faceNormal = new Vector3d();

    /** The gap to the capsule's surface; negative when they overlap. */
    public double separation;

    /** The index of the moving solid that the triangle belongs to, or {@link #FIXED}. */
    public int platform = FIXED;

    public void set(Contact other) {
        point.set(other.point);
        normal.set(other.normal);
        faceNormal.set(other.faceNormal);
        separation = other.separation;
        platform = other.platform;
    }
}
