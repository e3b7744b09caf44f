package dev.footwork.geometry;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One side of a {@link Triangle}. */
final class Edge {
    final Vector3d from = new Vector3d();

    /** To the next corner. */
    final Vector3d along = new Vector3d();

    /** In the triangle's plane and away from it, of unit length. */
    final Vector3d outward = new Vector3d();

    double inverseLengthSquared;

    /** Finishes an edge whose ends are set. */
    void prepare(Vector3dc faceNormal) {
        inverseLengthSquared = 1 / along.lengthSquared();
        along.cross(faceNormal, outward).mul(Math.sqrt(inverseLengthSquared));
    }

    /** How far a point is outside this edge, as seen along the face's normal; negative inside. */
    double outsideBy(Vector3dc point) {
        return outward.dot(point.x() - from.x, point.y() - from.y, point.z() - from.z);
    }

    /** Whether a moving segment stays outside this edge by over a squared distance. */
    boolean keepsOut(Vector3dc base, Vector3dc axis, Vector3dc motion, double squared) {
        double outside =
                outsideBy(base) - Bounds.positivePart(-outward.dot(motion)) - Bounds.positivePart(-outward.dot(axis));
        return outside * Math.abs(outside) > squared;
    }
}
