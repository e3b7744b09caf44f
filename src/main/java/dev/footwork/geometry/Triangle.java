package dev.footwork.geometry;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One triangle of a mesh, unpacked for queries. Instances are reused. */
final class Triangle {
    /** Points count as covered this far outside an edge, so that no ray slips through a seam. */
    private static final double SEAM_TOLERANCE = 1e-9;

    final Edge ab = new Edge();
    final Edge bc = new Edge();
    final Edge ca = new Edge();
    final Vector3d normal = new Vector3d();

    void load(Mesh mesh, int index) {
        mesh.corner(index, 0, ab.from);
        mesh.corner(index, 1, bc.from).sub(ab.from, ab.along);
        mesh.corner(index, 2, ca.from).sub(bc.from, bc.along);
        ab.from.sub(ca.from, ca.along);
        ab.along.cross(bc.along, normal).normalize();
        ab.prepare(normal);
        bc.prepare(normal);
        ca.prepare(normal);
    }

    /** Signed distance from the triangle's plane. */
    double heightOf(Vector3dc point) {
        return normal.dot(point.x() - ab.from.x, point.y() - ab.from.y, point.z() - ab.from.z);
    }

    /** Whether the point lies over, under or on the triangle. */
    boolean covers(Vector3dc point) {
        return ab.outsideBy(point) <= SEAM_TOLERANCE
                && bc.outsideBy(point) <= SEAM_TOLERANCE
                && ca.outsideBy(point) <= SEAM_TOLERANCE;
    }

    /** The greatest (corner - origin) . direction. */
    double reachAlong(Vector3dc direction, Vector3dc origin) {
        double first = direction.dot(ab.from.x - origin.x(), ab.from.y - origin.y(), ab.from.z - origin.z());
        return first + Math.max(0, Math.max(direction.dot(ab.along), -direction.dot(ca.along)));
    }
}
