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

    private static final int MAX_NEWTON_STEPS = 32;

    private final NearbyTriangles nearby;
    private final ClosestPoints closest = new ClosestPoints();
    private final Bounds box = new Bounds();
    private final Contact start = new Contact();
    private final Contact latest = new Contact();
    private final Vector3d position = new Vector3d();

    public Collider(TriangleTree tree) {
        nearby = new NearbyTriangles(tree);
    }

    /** Lists the triangles within {@code margin} of the capsule's surface. */
    public void overlap(Capsule capsule, double margin, Contacts result) {
        result.clear();
        int count = nearby.cover(capsule.enclose(box).grow(margin));
        for (int i = 0; i < count; i++) {
            Triangle triangle = nearby.get(i);
            if (triangle.bounds.overlaps(box) && clearsPlaneBy(capsule, triangle, 0) <= margin) {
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
        int count = nearby.cover(capsule.enclose(box).sweep(motion));
        for (int i = 0; i < count; i++) {
            Triangle triangle = nearby.get(i);
            if (!triangle.bounds.overlaps(box)
                    || clearsPlaneBy(capsule, triangle, triangle.normal.dot(motion)) >= -SLOP) {
                continue;
            }
            double share = sweepTriangle(capsule, motion, triangle);
            if (share < first || (share == 0 && latest.separation < hit.separation)) {
                first = share;
                hit.set(latest);
            }
        }
        return first;
    }

    /** Returns the share of {@code reach} at which a ray first meets a triangle, or {@link #MISS}. */
    public double raycast(Vector3dc origin, Vector3dc reach, Contact hit) {
        double first = MISS;
        int count = nearby.cover(box.clear().include(origin).sweep(reach).grow(SLOP));
        for (int i = 0; i < count; i++) {
            Triangle triangle = nearby.get(i);
            if (!triangle.bounds.overlaps(box)) {
                continue;
            }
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

    /** The least gap to the triangle's plane while the capsule moves by {@code shift} along its normal. */
    private static double clearsPlaneBy(Capsule capsule, Triangle triangle, double shift) {
        double base = triangle.heightOf(capsule.base);
        double axis = triangle.normal.dot(capsule.axis);
        double least = base + Math.min(0, axis) + Math.min(0, shift);
        double greatest = base + Math.max(0, axis) + Math.max(0, shift);
        return Math.max(least, -greatest) - capsule.radius;
    }

    /** A triangle blocks only a motion that would sink into it, and then it stops the capsule at first touch. */
    private double sweepTriangle(Capsule capsule, Vector3dc motion, Triangle triangle) {
        closest.find(capsule, capsule.base, triangle, start);
        double sunk = Math.min(-SLOP, start.separation - 2 * ARRIVED);
        if (advanceTo(sunk, capsule, motion, triangle) == MISS) {
            latest.separation = MISS;
            return MISS;
        }
        return advanceTo(0, capsule, motion, triangle);
    }

    /**
     * Newton's method for the first share of the motion with the given separation. The distance between two convex
     * shapes is convex in that share, so it lies above each tangent: no step overshoots, and a tangent that stays
     * above the target proves a miss.
     */
    private double advanceTo(double separation, Capsule capsule, Vector3dc motion, Triangle triangle) {
        latest.set(start);
        double share = 0;
        for (int step = 0; step < MAX_NEWTON_STEPS && latest.separation - separation > ARRIVED; step++) {
            double gap = latest.separation - separation;
            double approach = -latest.normal.dot(motion);
            if (approach * (1 - share) <= gap) {
                return MISS;
            }
            share += gap / approach;
            closest.find(capsule, capsule.base.fma(share, motion, position), triangle, latest);
        }
        return share;
    }
}
