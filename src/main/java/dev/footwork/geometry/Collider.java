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

    /** Rounding must not decide between two gaps, or a run would change when its level is turned. In metres. */
    private static final double EQUALLY_DEEP = 1e-9;

    private static final int MAX_NEWTON_STEPS = 32;

    private static final Vector3dc AT_REST = new Vector3d();

    private final NearbyTriangles nearby;
    private final ClosestPoints closest = new ClosestPoints();
    private final Bounds box = new Bounds();
    private final Contact touch = new Contact();
    private final Contact latest = new Contact();
    private final Vector3d position = new Vector3d();

    public Collider(TriangleTree tree) {
        nearby = new NearbyTriangles(tree);
    }

    /** Lists the triangles within {@code margin} of the capsule's surface. */
    public void overlap(Capsule capsule, double margin, Contacts result) {
        result.clear();
        int count = nearby.find(capsule.enclose(box).grow(margin));
        for (int i = 0; i < count; i++) {
            Triangle triangle = nearby.get(i);
            if (!staysClear(capsule, AT_REST, 0, triangle, margin)) {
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
        int count = nearby.find(capsule.enclose(box).sweep(motion));
        for (int i = 0; i < count; i++) {
            Triangle triangle = nearby.get(i);
            double limit = Math.min(1, first);
            if (staysClear(capsule, motion, limit, triangle, first == MISS ? -SLOP : ARRIVED)) {
                continue;
            }
            closest.find(capsule, capsule.base, triangle, latest);
            double share = advance(capsule, motion, triangle, 0, limit, 0);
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
        int count = nearby.find(box.clear().include(origin).sweep(reach).grow(SLOP));
        for (int i = 0; i < count; i++) {
            Triangle triangle = nearby.get(i);
            double approach = -triangle.normal.dot(reach);
            double share = triangle.heightOf(origin) / approach;
            if (share >= 0 && share <= 1 && share < first && triangle.covers(origin.fma(share, reach, position))) {
                first = share;
                hit.point.set(position);
                hit.normal.set(triangle.normal.mul(Math.signum(approach), hit.faceNormal));
                hit.separation = 0;
            }
        }
        return first;
    }

    /**
     * A quick proof that the gap stays over {@code gap} for a share of the motion, which settles most triangles. The
     * axis is at least so far off the triangle's plane and at least so far outside one of its edges, and those two
     * distances are at right angles.
     */
    private static boolean staysClear(Capsule capsule, Vector3dc motion, double share, Triangle triangle, double gap) {
        double needed = capsule.radius + gap;
        double base = triangle.heightOf(capsule.base);
        double shift = share * triangle.normal.dot(motion);
        double rise = triangle.normal.dot(capsule.axis);
        double off =
                Math.max(base + Math.min(0, shift) + Math.min(0, rise), -base - Math.max(0, shift) - Math.max(0, rise));
        if (off > needed) {
            return true;
        }
        // A triangle that stays under the lower sphere's centre is never nearest to the rest of the axis.
        boolean under =
                triangle.reachAlong(capsule.axis, capsule.base) <= Math.min(0, share * capsule.axis.dot(motion));
        Vector3dc axis = under ? AT_REST : capsule.axis;
        off = Math.max(0, under ? Math.max(base + Math.min(0, shift), -base - Math.max(0, shift)) : off);
        double outside = Math.max(
                Math.max(0, outsideBy(triangle.ab, capsule.base, axis, motion, share)),
                Math.max(
                        outsideBy(triangle.bc, capsule.base, axis, motion, share),
                        outsideBy(triangle.ca, capsule.base, axis, motion, share)));
        return off * off + outside * outside > needed * needed;
    }

    private static double outsideBy(Edge edge, Vector3dc base, Vector3dc axis, Vector3dc motion, double share) {
        return edge.outsideBy(base)
                + Math.min(0, edge.outward.dot(axis))
                + Math.min(0, share * edge.outward.dot(motion));
    }

    /** Of two triangles that the capsule starts on, the deeper counts, or else the one that it meets more squarely. */
    private static boolean outranks(Contact one, Contact other, Vector3dc motion) {
        double deeperBy = other.separation - one.separation;
        return Math.abs(deeperBy) > EQUALLY_DEEP ? deeperBy > 0 : one.normal.dot(motion) < other.normal.dot(motion);
    }

    /** Whether the rest of the motion, from a touch at {@code share}, goes into the triangle and does not just graze. */
    private boolean wouldSink(Capsule capsule, Vector3dc motion, Triangle triangle, double share) {
        return advance(capsule, motion, triangle, share, 1, Math.min(-SLOP, latest.separation - 2 * ARRIVED)) != MISS;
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
            closest.find(capsule, capsule.base.fma(share, motion, position), triangle, latest);
        }
        return share;
    }
}
