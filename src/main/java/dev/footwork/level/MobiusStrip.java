package dev.footwork.level;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Vectors;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A band with a half twist about a circle in the XZ plane, and the gravity that pulls toward its nearest point.
 *
 * <p>At angle a round the circle, r(a) = (cos a, 0, -sin a) points outward and the band runs across
 * d(a) = cos(a / 2) r + sin(a / 2) Y, so its points are radius r + w d. It lies flat at a = 0, which is on +X.
 */
public record MobiusStrip(double radius, double width) implements GravityField, CurvedSurface {
    public static final MobiusStrip STANDARD = new MobiusStrip(20, 10);

    private static final int MAX_STEPS = 16;

    /** The search stops at a step of this many degrees, which is under a nanometre at any sensible radius. */
    private static final double CONVERGED = 1e-10;

    /** The point at the given angle in degrees, and the given number of metres across from the centre line. */
    public Vector3d point(double angle, double across, Vector3d result) {
        double outward = radius + across * Angles.cos(angle / 2);
        return result.set(outward * Angles.cos(angle), across * Angles.sin(angle / 2), -outward * Angles.sin(angle));
    }

    /** Exactly on the strip, gravity has no direction, so this returns +Y there. */
    @Override
    public Vector3d up(Vector3dc position, Vector3d result) {
        double x = position.x();
        double y = position.y();
        double z = position.z();
        double angle = nearestAngle(x, y, z);
        point(angle, across(x, y, z, angle), result).negate().add(x, y, z);
        return result.lengthSquared() < Vectors.NEGLIGIBLE_SQUARED ? result.set(0, 1, 0) : result.normalize();
    }

    @Override
    public double altitude(Vector3dc position) {
        return altitude(position.x(), position.y(), position.z());
    }

    double altitude(double x, double y, double z) {
        double angle = nearestAngle(x, y, z);
        double across = across(x, y, z, angle);
        double outward = radius + across * Angles.cos(angle / 2);
        return Vector3d.distance(
                x, y, z, outward * Angles.cos(angle), across * Angles.sin(angle / 2), -outward * Angles.sin(angle));
    }

    /** The squares are not exactly a metre long, so that a whole number of pairs fits round the strip. */
    @Override
    public Vector2d gridPosition(Vector3dc point, Vector3dc near) {
        double nearAngle = bearing(near);
        double angle = nearAngle + Angles.wrap(bearing(point) - nearAngle);
        return new Vector2d(
                2 * Math.rint(Math.PI * radius) * angle / 360, across(point.x(), point.y(), point.z(), angle));
    }

    /** Builds the part of the strip between two angles, with the given numbers of cells along and across it. */
    public Mesh piece(double from, double to, int along, int across) {
        return Shapes.sheet(along, across, (u, v) -> point(from + u * (to - from), (v - 0.5) * width, new Vector3d()));
    }

    /**
     * Finds the angle of the nearest point by Gauss-Newton, starting from the point's own bearing. The derivative of a
     * point of the band with respect to a is (radius + w cos(a / 2)) t + (w / 2) n, where t runs round the circle and n
     * = -sin(a / 2) r + cos(a / 2) Y.
     */
    private double nearestAngle(double x, double y, double z) {
        double angle = Angles.atan2(-z, x);
        for (int i = 0; i < MAX_STEPS; i++) {
            double halfSin = Angles.sin(angle / 2);
            double halfCos = Angles.cos(angle / 2);
            double sin = 2 * halfSin * halfCos;
            double cos = halfCos * halfCos - halfSin * halfSin;
            double distance = x * cos - z * sin;
            double ahead = -x * sin - z * cos;
            double across = withinWidth((distance - radius) * halfCos + y * halfSin);
            double over = y * halfCos - (distance - radius) * halfSin;
            double outward = radius + across * halfCos;
            // Scaling by the point's own distance from the axis keeps the step accurate far from the surface too.
            double step = Math.toDegrees((ahead * outward + over * across / 2)
                    / (outward * Math.max(distance, radius / 4) + across * across / 4));
            angle += step;
            if (Math.abs(step) < CONVERGED) {
                break;
            }
        }
        return angle;
    }

    private double across(double x, double y, double z, double angle) {
        double distance = x * Angles.cos(angle) - z * Angles.sin(angle);
        return withinWidth((distance - radius) * Angles.cos(angle / 2) + y * Angles.sin(angle / 2));
    }

    private double withinWidth(double across) {
        return Math.max(-width / 2, Math.min(width / 2, across));
    }

    private static double bearing(Vector3dc position) {
        return Angles.atan2(-position.z(), position.x());
    }
}
