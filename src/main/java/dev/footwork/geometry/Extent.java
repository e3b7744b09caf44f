package dev.footwork.geometry;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An axis-aligned box between two corners. */
public record Extent(Vector3dc least, Vector3dc greatest) {
    /** Holds nothing, so that adding to it gives what was added. */
    public static final Extent EMPTY =
            new Extent(new Vector3d(Double.POSITIVE_INFINITY), new Vector3d(Double.NEGATIVE_INFINITY));

    public static Extent of(Vector3dc point) {
        return new Extent(new Vector3d(point), new Vector3d(point));
    }

    public Extent union(Extent other) {
        return new Extent(least.min(other.least, new Vector3d()), greatest.max(other.greatest, new Vector3d()));
    }

    /** The box that contains every sum of a point in this box and a point in the other. */
    public Extent plus(Extent other) {
        return new Extent(least.add(other.least, new Vector3d()), greatest.add(other.greatest, new Vector3d()));
    }

    public Extent grown(double margin) {
        return plus(new Extent(new Vector3d(-margin), new Vector3d(margin)));
    }

    public Vector3d size() {
        return greatest.sub(least, new Vector3d());
    }

    public Vector3d centre() {
        return least.lerp(greatest, 0.5, new Vector3d());
    }

    /** One of the eight corners. The three bits of the index choose the greatest x, y and z. */
    public Vector3d corner(int index) {
        return new Vector3d(
                ((index & 1) == 0 ? least : greatest).x(),
                ((index & 2) == 0 ? least : greatest).y(),
                ((index & 4) == 0 ? least : greatest).z());
    }

    /** Whether the point is within {@code margin} of the box along every axis. */
    public boolean isNear(Vector3dc point, double margin) {
        return point.x() + margin >= least.x()
                && point.x() - margin <= greatest.x()
                && point.z() + margin >= least.z()
                && point.z() - margin <= greatest.z()
                && point.y() + margin >= least.y()
                && point.y() - margin <= greatest.y();
    }
}
