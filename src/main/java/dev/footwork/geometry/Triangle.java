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

    /** How far the triangle extends from the origin along a direction: the greatest (corner - origin) . direction. */
    double reachAlong(Vector3dc direction, Vector3dc origin) {
        double first = direction.dot(ab.from.x - origin.x(), ab.from.y - origin.y(), ab.from.z - origin.z());
        return first + Bounds.positivePart(Math.max(direction.dot(ab.along), -direction.dot(ca.along)));
    }

    /** The least distance from this plane to a segment, or to a point, during a motion; negative if it crosses. */
    double offPlaneBy(Vector3dc base, Vector3dc axis, Vector3dc motion) {
        double shift = normal.dot(motion);
        double rise = normal.dot(axis);
        return Math.abs(heightOf(base) + (shift + rise) / 2) - (Math.abs(shift) + Math.abs(rise)) / 2;
    }

    /**
     * A quick test that proves that a capsule stays more than {@code gap} away throughout a motion. It takes lower
     * bounds on the axis's distance from this plane and on its distance outside one edge. Those two are at right
     * angles, so Pythagoras combines them into a bound on the whole distance.
     */
    boolean staysClearOf(Capsule capsule, Vector3dc motion, double gap) {
        // A triangle that stays under the lower sphere's centre is never nearest to the rest of the axis.
        boolean under = reachAlong(capsule.axis, capsule.base) + Bounds.positivePart(-capsule.axis.dot(motion)) <= 0;
        Vector3dc axis = under ? Vectors.ZERO : capsule.axis;
        double off = Bounds.positivePart(offPlaneBy(capsule.base, axis, motion));
        double needed = capsule.radius + gap;
        double allowed = needed * needed - off * off;
        return allowed < 0
                || ab.keepsOut(capsule.base, axis, motion, allowed)
                || bc.keepsOut(capsule.base, axis, motion, allowed)
                || ca.keepsOut(capsule.base, axis, motion, allowed);
    }
}
