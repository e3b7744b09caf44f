package dev.footwork.level;

import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Pose;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A box in which a character swims or climbs. Nothing collides with it. */
public final class Volume {
    /** What the box holds. */
    public enum Kind {
        WATER,
        LADDER
    }

    private final Kind kind;
    private final Vector3dc halfSize;
    private final Pose pose = new Pose();

    /** The pose places the box's centre. */
    public Volume(Kind kind, Vector3dc size, Pose placement) {
        this.kind = kind;
        halfSize = size.div(2, new Vector3d());
        pose.set(placement);
    }

    public Kind kind() {
        return kind;
    }

    public Vector3d centre() {
        return pose.toLevel(new Vector3d());
    }

    /** The box's own X, Y or Z, in the level. */
    public Vector3d axis(int index) {
        return pose.directionToLevel(new Vector3d().setComponent(index, 1));
    }

    public Vector3dc halfSize() {
        return halfSize;
    }

    /** The box, made smaller by up to {@code inset} metres on every side. */
    public Mesh mesh(double inset) {
        Vector3d corner = halfSize.sub(inset, inset, inset, new Vector3d()).max(halfSize.div(2, new Vector3d()));
        return Shapes.box(corner.negate(new Vector3d()), corner).placed(pose.matrix());
    }

    /** Finds the part of a line that is inside the box, as distances in metres from a point along a unit direction. */
    public Span cut(Vector3dc point, Vector3dc direction, Span result) {
        Vector3d from = pose.toLocal(result.point.set(point));
        Vector3d along = pose.directionToLocal(result.direction.set(direction));
        result.from = Double.NEGATIVE_INFINITY;
        result.to = Double.POSITIVE_INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            if (along.get(axis) != 0) {
                double middle = -from.get(axis) / along.get(axis);
                double half = halfSize.get(axis) / Math.abs(along.get(axis));
                result.from = Math.max(result.from, middle - half);
                result.to = Math.min(result.to, middle + half);
            } else if (Math.abs(from.get(axis)) > halfSize.get(axis)) {
                result.to = Double.NEGATIVE_INFINITY;
            }
        }
        return result;
    }

    /** A reusable stretch of a line. It is empty unless {@code to} is past {@code from}. */
    public static final class Span {
        public double from;
        public double to;
        private final Vector3d point = new Vector3d();
        private final Vector3d direction = new Vector3d();

        /** How much of it lies between two distances. */
        public double lengthWithin(double least, double greatest) {
            return Math.max(0, Math.min(to, greatest) - Math.max(from, least));
        }
    }
}
