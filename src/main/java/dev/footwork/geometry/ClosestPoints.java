package dev.footwork.geometry;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds where a capsule and a triangle are nearest. Every capsule query is built on this one. */
final class ClosestPoints {
    /** Segments count as parallel below this squared sine of the angle between them. */
    private static final double PARALLEL = 1e-14;

    private final Vector3d tip = new Vector3d();
    private double leastSquared;

    /** Measures the capsule as if its lower sphere were at {@code base}. */
    void find(Capsule capsule, Vector3dc base, Triangle triangle, Contact result) {
        leastSquared = Double.POSITIVE_INFINITY;
        if (triangle.reachAlong(capsule.axis, base) <= 0) {
            findFromPoint(base, triangle, result);
        } else {
            findFromSegment(base, capsule.axis, triangle, result);
        }
        result.separation -= capsule.radius;
    }

    /**
     * A shortcut for a triangle that lies wholly below the lower sphere's centre, as most ground does. That centre is
     * then the nearest point of the capsule's axis.
     */
    private void findFromPoint(Vector3dc point, Triangle triangle, Contact result) {
        double height = triangle.heightOf(point);
        triangle.normal.mul(height < 0 ? -1 : 1, result.faceNormal);
        tryEdge(point, triangle.ab, result);
        tryEdge(point, triangle.bc, result);
        tryEdge(point, triangle.ca, result);
        if (leastSquared == Double.POSITIVE_INFINITY) {
            point.fma(-height, triangle.normal, result.point);
            finishOnFace(Math.abs(height), result);
        } else {
            finishOnEdge(result);
        }
    }

    private void findFromSegment(Vector3dc base, Vector3dc axis, Triangle triangle, Contact result) {
        base.add(axis, tip);
        double baseHeight = triangle.heightOf(base);
        double tipHeight = triangle.heightOf(tip);
        double side = baseHeight + tipHeight < 0 ? -1 : 1;
        double nearHeight = Math.min(side * baseHeight, side * tipHeight);
        triangle.normal.mul(side, result.faceNormal);
        if (nearHeight < 0) {
            base.fma(baseHeight / (baseHeight - tipHeight), axis, result.point);
        } else {
            result.point.set(side * baseHeight <= side * tipHeight ? base : tip).fma(-nearHeight, result.faceNormal);
        }
        if (triangle.covers(result.point)) {
            finishOnFace(nearHeight, result);
        } else {
            tryEdge(base, axis, triangle.ab, result);
            tryEdge(base, axis, triangle.bc, result);
            tryEdge(base, axis, triangle.ca, result);
            finishOnEdge(result);
        }
    }

    /** An edge can hold the nearest point only if the given point lies outside that edge. */
    private void tryEdge(Vector3dc point, Edge edge, Contact result) {
        if (edge.outsideBy(point) > 0) {
            double t = edge.along.dot(point.x() - edge.from.x, point.y() - edge.from.y, point.z() - edge.from.z);
            keepIfNearer(point.x(), point.y(), point.z(), edge, clampToUnit(t * edge.inverseLengthSquared), result);
        }
    }

    /**
     * Minimises |gap + s axis - t edge| over the unit square: take s from the two infinite lines, then the best t for
     * that s, then the best s for that t, clamping each.
     */
    private void tryEdge(Vector3dc base, Vector3dc axis, Edge edge, Contact result) {
        if (edge.outsideBy(base) <= 0 && edge.outsideBy(tip) <= 0) {
            return;
        }
        double gapX = base.x() - edge.from.x;
        double gapY = base.y() - edge.from.y;
        double gapZ = base.z() - edge.from.z;
        double axisAxis = axis.lengthSquared();
        double axisEdge = axis.dot(edge.along);
        double axisGap = axis.dot(gapX, gapY, gapZ);
        double edgeGap = edge.along.dot(gapX, gapY, gapZ);
        double across = axisAxis - axisEdge * axisEdge * edge.inverseLengthSquared;

        double s = across > PARALLEL * axisAxis
                ? clampToUnit((axisEdge * edgeGap * edge.inverseLengthSquared - axisGap) / across)
                : 0;
        double t = clampToUnit((edgeGap + s * axisEdge) * edge.inverseLengthSquared);
        s = clampToUnit((t * axisEdge - axisGap) / axisAxis);
        keepIfNearer(base.x() + s * axis.x(), base.y() + s * axis.y(), base.z() + s * axis.z(), edge, t, result);
    }

    /** Compares a point of the axis with the point at share {@code t} of an edge. */
    private void keepIfNearer(double x, double y, double z, Edge edge, double t, Contact result) {
        double gapX = x - edge.from.x - t * edge.along.x;
        double gapY = y - edge.from.y - t * edge.along.y;
        double gapZ = z - edge.from.z - t * edge.along.z;
        double squared = gapX * gapX + gapY * gapY + gapZ * gapZ;
        if (squared < leastSquared) {
            leastSquared = squared;
            edge.from.fma(t, edge.along, result.point);
            result.normal.set(gapX, gapY, gapZ);
        }
    }

    private static void finishOnFace(double distance, Contact result) {
        result.normal.set(result.faceNormal);
        result.separation = distance;
    }

    private void finishOnEdge(Contact result) {
        if (leastSquared < Vectors.NEGLIGIBLE_SQUARED) {
            finishOnFace(0, result);
            return;
        }
        result.separation = Math.sqrt(leastSquared);
        if (result.normal.div(result.separation).dot(result.faceNormal) < 0) {
            result.faceNormal.negate();
        }
    }

    private static double clampToUnit(double value) {
        return value < 0 ? 0 : value > 1 ? 1 : value;
    }
}
