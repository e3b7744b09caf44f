package dev.footwork.geometry;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds where a capsule and a triangle are nearest. Every capsule query is built on this one. */
final class ClosestPoints {
    /** Segments count as parallel below this squared sine of the angle between them. */
    private static final double PARALLEL = 1e-14;

    private final Vector3d tip = new Vector3d();
    private final Vector3d edge = new Vector3d();
    private final Vector3d gap = new Vector3d();
    private double leastSquared;

    /** Measures the capsule as if its lower sphere were at {@code base}. */
    void find(Capsule capsule, Vector3dc base, Triangle triangle, Contact result) {
        base.add(capsule.axis, tip);
        double baseHeight = triangle.heightOf(base);
        double tipHeight = triangle.heightOf(tip);
        double side = baseHeight + tipHeight < 0 ? -1 : 1;
        double nearHeight = Math.min(side * baseHeight, side * tipHeight);
        triangle.normal.mul(side, result.faceNormal);

        if (nearHeight < 0) {
            base.fma(baseHeight / (baseHeight - tipHeight), capsule.axis, result.point);
        } else {
            result.point.set(side * baseHeight <= side * tipHeight ? base : tip).fma(-nearHeight, result.faceNormal);
        }
        if (triangle.covers(result.point)) {
            result.normal.set(result.faceNormal);
            result.separation = nearHeight - capsule.radius;
        } else {
            findOnEdges(capsule, base, triangle, result);
        }
    }

    private void findOnEdges(Capsule capsule, Vector3dc base, Triangle triangle, Contact result) {
        leastSquared = Double.POSITIVE_INFINITY;
        tryEdge(base, capsule.axis, triangle.a, triangle.b, result);
        tryEdge(base, capsule.axis, triangle.b, triangle.c, result);
        tryEdge(base, capsule.axis, triangle.c, triangle.a, result);
        double distance = Math.sqrt(leastSquared);
        result.separation = distance - capsule.radius;
        if (leastSquared < Vectors.NEGLIGIBLE_SQUARED) {
            result.normal.set(result.faceNormal);
        } else {
            result.normal.div(distance);
        }
        if (result.normal.dot(result.faceNormal) < 0) {
            result.faceNormal.negate();
        }
    }

    /**
     * Minimises |gap + s axis - t edge| over the unit square: take s from the two infinite lines, then the best t for
     * that s, then the best s for that t, clamping each.
     */
    private void tryEdge(Vector3dc base, Vector3dc axis, Vector3dc from, Vector3dc to, Contact result) {
        to.sub(from, edge);
        base.sub(from, gap);
        double axisAxis = axis.lengthSquared();
        double edgeEdge = edge.lengthSquared();
        double axisEdge = axis.dot(edge);
        double axisGap = axis.dot(gap);
        double edgeGap = edge.dot(gap);
        double determinant = axisAxis * edgeEdge - axisEdge * axisEdge;

        boolean skew = determinant > PARALLEL * axisAxis * edgeEdge;
        double s = skew ? clampToUnit((axisEdge * edgeGap - edgeEdge * axisGap) / determinant) : 0;
        double t = clampToUnit((edgeGap + s * axisEdge) / edgeEdge);
        s = axisAxis > 0 ? clampToUnit((t * axisEdge - axisGap) / axisAxis) : 0;

        double squared = gap.fma(s, axis).fma(-t, edge).lengthSquared();
        if (squared < leastSquared) {
            leastSquared = squared;
            from.fma(t, edge, result.point);
            result.normal.set(gap);
        }
    }

    private static double clampToUnit(double value) {
        return value < 0 ? 0 : value > 1 ? 1 : value;
    }
}
