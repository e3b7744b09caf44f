package dev.footwork.mover;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Collider;
import dev.footwork.geometry.Vectors;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds the nearest free place for a body that was put inside a solid, or between surfaces too close for it. */
final class Rescue {
    /** The search gives up this far away, in metres. */
    private static final double LONGEST_WAY = 1000;

    /** Each ring of the search is at least this much wider than the last, so that a huge solid takes few rings. */
    private static final double GROWTH = 1.05;

    private static final int COMPASS_POINTS = 8;

    private final Hull hull;

    private final Vector3d centre = new Vector3d();

    Rescue(Hull hull) {
        this.hull = hull;
    }

    /** Whether the body overlaps nothing and is inside nothing. */
    boolean isFree(Body body) {

        return !Hull.overlaps(hull.touching(body)) && !hull.collider.contains(hull.centreOf(body, centre));
    }

    /** Searches outward in rings. It leaves the body where it is if there is no free place. */
    void moveOut(Body body, Vector3dc heading) {
        Vector3d origin = new Vector3d(body.feet);
        List<Vector3d> directions = directions(body.up, heading);
        double step = hull.shape.outerRadius() / 2;
        Vector3d best = new Vector3d(origin);
        double shortest = LONGEST_WAY;
        for (double distance = step;
                distance < shortest + step;
                distance = Math.max(distance + step, distance * GROWTH)) {

            for (Vector3d direction : directions) {
                origin.fma(distance, direction, body.feet);
                if (isFree(body) && closeIn(body, origin) < shortest - Hull.TOUCH) {
                    shortest = body.feet.distance(origin);
                    best.set(body.feet);
                }
            }
        }
        body.feet.set(best);
    }

    /** Brings a free body back toward the origin, and along the surface that stops it. Returns how far off it ends. */
    private double closeIn(Body body, Vector3dc origin) {
        if (hull.advance(body, origin.sub(body.feet, new Vector3d())) != Collider.MISS) {
            hull.advance(body, Vectors.flatten(origin.sub(body.feet, new Vector3d()), hull.hit.normal));
        }
        return body.feet.distance(origin);
    }

    /** Up and then ahead come first, and so win ties. Never down: a body belongs on top of a floor. */
    private static List<Vector3d> directions(Vector3dc up, Vector3dc heading) {
        List<Vector3d> directions = new ArrayList<>(List.of(new Vector3d(up)));
        for (int point = 0; point < COMPASS_POINTS; point++) {
            Vector3d level = Angles.turn(heading, up, 360.0 * point / COMPASS_POINTS, new Vector3d());
            directions.add(level);
            directions.add(level.add(up, new Vector3d()).normalize());
        }
        return directions;
    }
}
