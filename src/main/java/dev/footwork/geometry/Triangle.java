package dev.footwork.geometry;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One triangle of a mesh, unpacked for queries. Instances are reused. */
final class Triangle {
    /** Rays count as hitting this far outside an edge, so that none slips through a seam. */
    private static final double SEAM_TOLERANCE = 1e-9;

    final Vector3d a = new Vector3d();
    final Vector3d b = new Vector3d();
    final Vector3d c = new Vector3d();
    final Vector3d normal = new Vector3d();
    final Bounds bounds = new Bounds();

    /** Returns false for a triangle with no area, which nothing collides with. */
    boolean load(Mesh mesh, int index) {
        mesh.corner(index, 0, a);
        mesh.corner(index, 1, b);
        mesh.corner(index, 2, c);
        bounds.clear().include(a).include(b).include(c);
        b.sub(a, normal).cross(c.x - a.x, c.y - a.y, c.z - a.z);
        return Vectors.resize(normal, 1).lengthSquared() > 0;
    }

    /** Signed distance from the triangle's plane. */
    double heightOf(Vector3dc point) {
        return normal.dot(point.x() - a.x, point.y() - a.y, point.z() - a.z);
    }

    /** Whether the point lies over, under or on the triangle. */
    boolean covers(Vector3dc point) {
        return isInside(a, b, point) && isInside(b, c, point) && isInside(c, a, point);
    }

    private boolean isInside(Vector3d from, Vector3d to, Vector3dc point) {
        double ex = to.x - from.x;
        double ey = to.y - from.y;
        double ez = to.z - from.z;
        double px = point.x() - from.x;
        double py = point.y() - from.y;
        double pz = point.z() - from.z;
        double inward = normal.dot(ey * pz - ez * py, ez * px - ex * pz, ex * py - ey * px);
        return inward >= 0 || inward * inward <= SEAM_TOLERANCE * SEAM_TOLERANCE * (ex * ex + ey * ey + ez * ez);
    }
}
