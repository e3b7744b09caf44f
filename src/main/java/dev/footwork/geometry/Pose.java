package dev.footwork.geometry;

import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A turn about the origin followed by a shift, which takes a shape from its own frame into the level. */
public final class Pose {
    private final Matrix3d turn = new Matrix3d();
    private final Vector3d shift = new Vector3d();

    /** Turns by degrees about X, then Y, then Z, and puts the origin at {@code position}. */
    public static Pose of(Vector3dc position, Vector3dc degrees) {
        Pose pose = new Pose();
        for (int axis = 0; axis < 3; axis++) {
            pose.turn.mulLocal(turnAbout(new Vector3d().setComponent(axis, 1), degrees.get(axis), new Matrix3d()));
        }
        pose.shift.set(position);
        return pose;
    }

    public void set(Pose other) {
        turn.set(other.turn);
        shift.set(other.shift);
    }

    /** The same turn, with the origin at another position. */
    public Pose movedTo(Vector3dc position) {
        Pose moved = new Pose();
        moved.turn.set(turn);
        moved.shift.set(position);
        return moved;
    }

    /** Turns about the unit {@code axis} through {@code pivot}, and then moves by {@code offset}. */
    public void set(Vector3dc axis, double degrees, Vector3dc pivot, Vector3dc offset) {
        turnAbout(axis, degrees, turn)
                .transform(pivot, shift)
                .negate()
                .add(pivot)
                .add(offset);
    }

    public Vector3d toLevel(Vector3d point) {
        return turn.transform(point).add(shift);
    }

    public Vector3d toLocal(Vector3d point) {
        return turn.transformTranspose(point.sub(shift));
    }

    /** One coordinate of a point in the shape's own frame, for callers that have no scratch vector. */
    public double local(Vector3dc point, int axis) {
        return turn.get(axis, 0) * (point.x() - shift.x)
                + turn.get(axis, 1) * (point.y() - shift.y)
                + turn.get(axis, 2) * (point.z() - shift.z);
    }

    public Vector3d directionToLevel(Vector3d direction) {
        return turn.transform(direction);
    }

    public Vector3d directionToLocal(Vector3d direction) {
        return turn.transformTranspose(direction);
    }

    public Matrix4d matrix() {
        return new Matrix4d(turn).setTranslation(shift);
    }

    /** Rodrigues' formula: cos I + sin [axis]x + (1 - cos) axis axis^T. */
    private static Matrix3d turnAbout(Vector3dc axis, double degrees, Matrix3d result) {
        if (degrees == 0) {
            return result.identity();
        }
        double sin = Angles.sin(degrees);
        double cos = Angles.cos(degrees);
        double x = axis.x();
        double y = axis.y();
        double z = axis.z();
        double rest = 1 - cos;
        return result.setColumn(0, cos + rest * x * x, rest * x * y + sin * z, rest * x * z - sin * y)
                .setColumn(1, rest * x * y - sin * z, cos + rest * y * y, rest * y * z + sin * x)
                .setColumn(2, rest * x * z + sin * y, rest * y * z - sin * x, cos + rest * z * z);
    }
}
