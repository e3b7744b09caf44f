package dev.footwork.level;

import dev.footwork.geometry.Extent;
import dev.footwork.geometry.Vectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Gravity that pulls toward one point. */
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

    /** A triangle is no nearer to the centre than its plane is, and no nearer than its bounding box is. */
    @Override
    public double lowestAltitude(Vector3dc a, Vector3dc b, Vector3dc c) {
        Vector3d normal = b.sub(a, new Vector3d()).cross(c.sub(a, new Vector3d()));
        double toPlane =
                normal.length() == 0 ? 0 : Math.abs(normal.dot(a.sub(centre, new Vector3d()))) / normal.length();
        return Math.max(toPlane, lowestAltitude(Extent.of(a).union(Extent.of(b)).union(Extent.of(c))));
    }

    @Override
    public double lowestAltitude(Extent box) {
        return altitude(new Vector3d(centre).max(box.least()).min(box.greatest()));
    }
}
