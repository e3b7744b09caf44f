package dev.footwork.geometry;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One side of a {@link Triangle}. */
final class Edge {
    final Vector3d from = new Vector3d();

    /** The vector from this corner to the next. */
    final Vector3d along = new Vector3d();

    /** The unit vector that lies in the triangle's plane and points out of the triangle across this edge. */
    final Vector3d outward = new Vector3d();

    double inverseLengthSquared;

    /** Computes the derived fields. The edge's ends must already be set. */
    void prepare(Vector3dc faceNormal) {
        inverseLengthSquared = 1 / along.lengthSquared();
        along.cross(faceNormal, outward).mul(Math.sqrt(inverseLengthSquared));
    }

    /** How far a point is outside this edge, as seen along the face's normal; negative inside. */
    double outsideBy(Vector3dc point) {
        return outward.dot(point.x() - from.x, point.y() - from.y, point.z() - from.z);
    }

    /** Whether a moving segment stays further outside this edge than a distance, which is given as its square. */
    boolean keepsOut(Vector3dc base, Vector3dc axis, Vector3dc motion, double squared) {
        double outside =
                outsideBy(base) - Bounds.positivePart(-outward.dot(motion)) - Bounds.positivePart(-outward.dot(axis));
        return outside * Math.abs(outside) > squared;
    }
}
