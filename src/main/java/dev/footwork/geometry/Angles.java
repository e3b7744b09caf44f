package dev.footwork.geometry;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Trigonometry in degrees. It gives identical results on every machine, which {@link Math} does not promise. */
public final class Angles {
    private Angles() {}

    public static double sin(double degrees) {
        return StrictMath.sin(Math.toRadians(degrees));
    }

    public static double cos(double degrees) {
        return StrictMath.cos(Math.toRadians(degrees));
    }

    public static double tan(double degrees) {
        return StrictMath.tan(Math.toRadians(degrees));
    }

    /** Accepts a cosine that rounding has pushed just past 1 or -1. */
    public static double acos(double cosine) {
        return Math.toDegrees(StrictMath.acos(Math.max(-1, Math.min(1, cosine))));
    }

    public static double atan2(double y, double x) {
        return Math.toDegrees(StrictMath.atan2(y, x));
    }

    /** The same direction, between -180 and 180. */
    public static double wrap(double degrees) {
        return degrees - 360 * Math.rint(degrees / 360);
    }

    /** Turns {@code vector} anticlockwise about the unit {@code axis}, to which it must be perpendicular. */
    public static Vector3d turn(Vector3dc vector, Vector3dc axis, double degrees, Vector3d result) {
        return axis.cross(vector, result).mul(sin(degrees)).fma(cos(degrees), vector);
    }
}
