package dev.footwork.level;

import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Pose;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A box in which a character swims or climbs. Nothing collides with it. */
public final class Volume {
    /** What the box holds. */
    public enum Kind {
        WATER,
        LADDER
    }

    /** Boxes in a stack may be this many metres apart. */
    private static final double STACK_GAP = 0.5;

    /** Their sides may be this many metres out of line. */
    private static final double STACK_OFFSET = 0.1;

    /** Their Y axes are within a degree of each other. This is that angle's cosine. */
    private static final double PARALLEL = 0.9998;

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

    /** Replaces the boxes that are stacked along their own Y axes, in whatever order, by one box for each stack. */
    static List<Volume> joinStacks(List<Volume> pieces) {
        List<Volume> stacks = new ArrayList<>();
        for (Volume piece : pieces) {
            Volume stack = piece;
            int place = stacks.size();
            for (int i = stacks.size() - 1; i >= 0; i--) {
                Optional<Volume> joined = stacks.get(i).stackedWith(stack);
                if (joined.isPresent()) {
                    stack = joined.get();
                    stacks.remove(i);
                    place = i;
                }
            }
            stacks.add(place, stack);
        }
        return stacks;
    }

    /** The box around both, if the other carries this one on. */
    private Optional<Volume> stackedWith(Volume other) {
        Vector3d middle = pose.toLocal(other.centre());
        boolean inLine = Math.max(Math.abs(middle.x), Math.abs(middle.z)) <= STACK_OFFSET
                && Math.abs(middle.y) <= halfSize.y() + other.halfSize.y() + STACK_GAP;
        if (!inLine || Math.abs(axis(1).dot(other.axis(1))) < PARALLEL) {
            return Optional.empty();
        }
        Vector3d half = new Vector3d();
        for (int i = 0; i < 3; i++) {
            half.fma(other.halfSize.get(i), pose.directionToLocal(other.axis(i)).absolute());
        }
        if (Math.max(Math.abs(half.x - halfSize.x()), Math.abs(half.z - halfSize.z())) > STACK_OFFSET) {
            return Optional.empty();
        }
        Vector3d least = middle.sub(half, new Vector3d()).min(halfSize.negate(new Vector3d()));
        Vector3d greatest = middle.add(half).max(halfSize);
        Vector3d centre = pose.toLevel(least.add(greatest, new Vector3d()).div(2));
        return Optional.of(new Volume(kind, greatest.sub(least), pose.movedTo(centre)));
    }

    /**
     * Finds the part of a line that is inside the box, as distances in metres from a point along a unit direction. The
     * box counts as {@code margin} metres wider on the sides that the line runs along.
     */
    public Span cut(Vector3dc point, Vector3dc direction, double margin, Span result) {
        Vector3d from = pose.toLocal(result.point.set(point));
        Vector3d along = pose.directionToLocal(result.direction.set(direction));
        result.from = Double.NEGATIVE_INFINITY;
        result.to = Double.POSITIVE_INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            double reach = halfSize.get(axis) + margin * (1 - Math.abs(along.get(axis)));
            if (along.get(axis) != 0) {
                double middle = -from.get(axis) / along.get(axis);
                double half = reach / Math.abs(along.get(axis));
                result.from = Math.max(result.from, middle - half);
                result.to = Math.min(result.to, middle + half);
            } else if (Math.abs(from.get(axis)) > reach) {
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

        public void clear() {
            from = Double.POSITIVE_INFINITY;
            to = Double.NEGATIVE_INFINITY;
        }

        /** Grows to cover another stretch, and whatever lies between them. */
        public void include(double least, double greatest) {
            from = Math.min(from, least);
            to = Math.max(to, greatest);
        }

        /** How much of it lies between two distances. */
        public double lengthWithin(double least, double greatest) {
            return Math.max(0, Math.min(to, greatest) - Math.max(from, least));
        }
    }
}
