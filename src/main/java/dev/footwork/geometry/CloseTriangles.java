package dev.footwork.geometry;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The few triangles that come close to the capsule's latest path.
 *
 * <p>One stride makes several queries that stay very near that path: a sweep, a deflected sweep, a search for contacts
 * and a tiny drop. They all share this list. It cannot change a result, because the triangles that it leaves out are
 * provably too far away to be touched.
 */
final class CloseTriangles {
    /** How far a later query may stray from the path, in metres. */
    private static final double MARGIN = 0.02;

    /** This much of the margin is left unused, to allow for rounding. */
    private static final double SPARE = 1e-6;

    private final NearbyTriangles nearby;
    private final Capsule gathered = new Capsule();
    private final Vector3d path = new Vector3d();
    private final Vector3d offset = new Vector3d();
    private final Bounds box = new Bounds();
    private Triangle[] triangles = new Triangle[16];
    private double reach;
    private int count;
    private long nearbyVersion = -1;

    CloseTriangles(NearbyTriangles nearby) {
        this.nearby = nearby;
    }

    /** Finds every triangle within {@code gap} of the moving capsule, and a few more. Returns how many there are. */
    int find(Capsule capsule, Vector3dc motion, double gap) {
        double stray = reach - gap - SPARE;
        boolean covered = nearbyVersion == nearby.version()
                && capsule.radius == gathered.radius
                && capsule.axis.equals(gathered.axis)
                && stray > 0
                && isNearPath(capsule.base, motion, 0, stray)
                && isNearPath(capsule.base, motion, 1, stray);
        if (!covered) {
            gather(capsule, motion, Math.max(0, gap) + MARGIN);
        }
        return count;
    }

    Triangle get(int index) {
        return triangles[index];
    }

    private boolean isNearPath(Vector3dc base, Vector3dc motion, double share, double distance) {
        base.fma(share, motion, offset).sub(gathered.base);
        double along = offset.dot(path);
        if (along > 0) {
            offset.fma(-Math.min(1, along / path.lengthSquared()), path);
        }
        return offset.lengthSquared() <= distance * distance;
    }

    private void gather(Capsule capsule, Vector3dc motion, double gap) {
        gathered.base.set(capsule.base);
        gathered.axis.set(capsule.axis);
        gathered.radius = capsule.radius;
        path.set(motion);
        reach = gap;
        int candidates = nearby.find(box.set(capsule.base).sweep(capsule.axis).sweep(motion), capsule.radius + gap);
        nearbyVersion = nearby.version();
        if (candidates > triangles.length) {
            triangles = new Triangle[2 * candidates];
        }
        count = 0;
        for (int i = 0; i < candidates; i++) {
            Triangle triangle = nearby.get(i);
            if (!triangle.staysClearOf(capsule, motion, gap)) {
                triangles[count++] = triangle;
            }
        }
    }
}
