package dev.footwork.geometry;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Capsule and ray queries against one tree. It holds scratch space, so each thread needs its own. */
public final class Collider {
    /**
     * How deep a sweep may graze a triangle without being stopped, in metres. A capsule that rests on a floor grazes
     * every seam in it, and this is why it catches on none.
     */
    public static final double SLOP = 1e-5;

    /** What a sweep or a ray returns when it meets nothing. */
    public static final double MISS = Double.POSITIVE_INFINITY;

    /** A sweep has arrived when the gap is this small, in metres. */
    private static final double ARRIVED = 1e-10;

    /**
     * Two overlaps whose depths differ by fewer metres than this count as equally deep. If rounding decided between
     * them, rotating a level would change a run.
     */
    private static final double EQUALLY_DEEP = 1e-9;

    private static final int MAX_NEWTON_STEPS = 32;

    private final NearbyTriangles nearby;
    private final CloseTriangles close;
    private final ClosestPoints closest = new ClosestPoints();
    private final Bounds box = new Bounds();
    private final Contact touch = new Contact();
    private final Contact latest = new Contact();
    private final Vector3d position = new Vector3d();

    public Collider(TriangleTree tree) {
        nearby = new NearbyTriangles(tree);
        close = new CloseTriangles(nearby);
    }

    /** Lists the triangles within {@code margin} of the capsule's surface. */
    public void overlap(Capsule capsule, double margin, Contacts result) {
        result.clear();
        int count = close.find(capsule, Vectors.ZERO, margin);
        for (int i = 0; i < count; i++) {
            Triangle triangle = close.get(i);
            if (triangle.offPlaneBy(capsule.base, capsule.axis, Vectors.ZERO) <= capsule.radius + margin) {
                closest.find(capsule, capsule.base, triangle, latest);
                if (latest.separation <= margin) {
                    result.add(latest);
                }
            }
        }
    }

    /**
     * Returns the share of {@code motion} that the capsule can make, or {@link #MISS} if nothing is in the way. A
     * capsule that starts in an overlap may make any motion that does not deepen it.
     */
    public double sweep(Capsule capsule, Vector3dc motion, Contact hit) {
        double first = MISS;
        int count = close.find(capsule, motion, 0);
        for (int i = 0; i < count; i++) {
            Triangle triangle = close.get(i);
            if (triangle.offPlaneBy(capsule.base, capsule.axis, motion) > capsule.radius - SLOP) {
                continue;
            }
            double share = firstTouch(capsule, motion, triangle, Math.min(1, first));
            if (share < first || (share == 0 && outranks(latest, hit, motion))) {
                touch.set(latest);
                if (wouldSink(capsule, motion, triangle, share)) {
                    first = share;
                    hit.set(touch);
                }
            }
        }
        return first;
    }

    /** Returns the share of {@code reach} at which a ray first meets a triangle, or {@link #MISS}. */
    public double raycast(Vector3dc origin, Vector3dc reach, Contact hit) {
        double first = MISS;
        int count = nearby.find(box.set(origin).sweep(reach), SLOP);
        for (int i = 0; i < count; i++) {
            Triangle triangle = nearby.get(i);
            double approach = -triangle.normal.dot(reach);
            double share = triangle.heightOf(origin) / approach;
            if (share >= 0 && share <= 1 && share < first && triangle.covers(origin.fma(share, reach, position))) {
                first = share;
                hit.point.set(position);
                hit.normal.set(triangle.normal.mul(Math.signum(approach), hit.faceNormal));
                hit.separation = 0;
                hit.platform = Contact.FIXED;
            }
        }
        return first;
    }

    /**
     * Returns the share of the motion, up to a limit, at which the capsule first touches a triangle. It measures at the
     * limit first. If the two are still approaching there, then either they have not met yet, or following the tangent
     * back gives a starting point near the touch.
     */
    private double firstTouch(Capsule capsule, Vector3dc motion, Triangle triangle, double limit) {
        double from = 0;
        if (limit > 0) {
            double approach = measure(capsule, motion, triangle, limit);
            if (approach > 0 && latest.separation > -ARRIVED) {
                return MISS;
            }
            boolean pierced = latest.separation <= -capsule.radius;
            if (approach > 0 && !pierced && limit * approach + latest.separation > EQUALLY_DEEP) {
                from = limit + latest.separation / approach;
            }
        }
        measure(capsule, motion, triangle, from);
        return advance(capsule, motion, triangle, from, limit, 0);
    }

    /** Sets {@link #latest} for a share of the motion, and returns how fast the gap closes there. */
    private double measure(Capsule capsule, Vector3dc motion, Triangle triangle, double share) {
        closest.find(capsule, capsule.base.fma(share, motion, position), triangle, latest);
        return -latest.normal.dot(motion);
    }

    /**
     * Chooses between two triangles that the capsule touches from the start. The one that it overlaps more deeply wins,
     * and in a tie the one that it moves into more directly.
     */
    public static boolean outranks(Contact one, Contact other, Vector3dc motion) {
        double deeperBy = other.separation - one.separation;
        return Math.abs(deeperBy) > EQUALLY_DEEP ? deeperBy > 0 : one.normal.dot(motion) < other.normal.dot(motion);
    }

    /**
     * Whether the rest of the motion, after a touch at {@code share}, goes into the triangle and does not just graze
     * it. Usually the touched point is enough to prove that, because the axis passes it at less than the radius.
     */
    private boolean wouldSink(Capsule capsule, Vector3dc motion, Triangle triangle, double share) {
        double sunk = Math.min(-SLOP, latest.separation - 2 * ARRIVED);
        double distance = capsule.radius + latest.separation;
        double nearestAfter =
                Math.max(0, Math.min(1 - share, -distance * latest.normal.dot(motion) / motion.lengthSquared()));
        return latest.normal.mul(distance, position).fma(nearestAfter, motion).length() < capsule.radius + sunk
                || advance(capsule, motion, triangle, share, 1, sunk) != MISS;
    }

    /**
     * Newton's method for the first share of the motion with the given separation, starting from {@link #latest}. The
     * distance between two convex shapes is convex in that share, so it lies above each tangent: no step overshoots,
     * and a tangent that stays above the target proves a miss.
     */
    private double advance(
            Capsule capsule, Vector3dc motion, Triangle triangle, double from, double to, double separation) {
        double share = from;
        for (int step = 0; step < MAX_NEWTON_STEPS && latest.separation - separation > ARRIVED; step++) {
            double gap = latest.separation - separation;
            double approach = -latest.normal.dot(motion);
            if (approach * (to - share) <= gap) {
                return MISS;
            }
            share += gap / approach;
            measure(capsule, motion, triangle, share);
        }
        return share;
    }
}
