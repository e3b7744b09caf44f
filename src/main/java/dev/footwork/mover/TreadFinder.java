package dev.footwork.mover;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Collider;
import dev.footwork.geometry.Contact;
import dev.footwork.geometry.Vectors;
import org.joml.Vector3d;

/**
 * Decides whether an obstacle is a step: whether, just behind the touched point, there is walkable ground no higher
 * than the step height.
 *
 * <p>It looks with rays, because a round foot would ride over edges well above the limit.
 *
 * <pre>
 *    axis ------------+    the step height over the foothold: this must be clear
 *      (     )  ______v__  and this must meet walkable ground
 *   ____\___/__|
 * </pre>
 */
final class TreadFinder {
    /** A step may pass the step height by this much, in metres. */
    private static final double HEIGHT_TOLERANCE = 0.005;

    /** How far behind a sharp edge to look, in metres. */
    private static final double EDGE_DEPTH = 0.002;

    /** How far behind a bevelled or rounded edge to look, as a share of the radius. */
    private static final double BEVEL_DEPTH = 0.5;

    /** A normal that points down by more than this sine belongs to an overhang. */
    private static final double OVERHANG = 1e-6;

    /** The tread that the latest successful search found. */
    final Contact tread = new Contact();

    private final Hull hull;

    /** The highest that walkable ground touches the round foot. A foothold above that is only brushed. */
    private final double toeHeight;

    private final Vector3d inward = new Vector3d();
    private final Vector3d above = new Vector3d();
    private final Vector3d ray = new Vector3d();

    TreadFinder(Hull hull) {
        this.hull = hull;
        toeHeight = hull.shape.outerRadius() * (1 - Angles.cos(hull.shape.slopeLimit()));
    }

    boolean find(Body body, Contact obstacle) {
        double room = roomAbove(body, obstacle);
        if (room < 0 || obstacle.normal.dot(body.up) < -OVERHANG) {
            return false;
        }
        Vectors.resize(Vectors.flatten(inward.set(obstacle.normal), body.up), -1);
        obstacle.point.fma(room, body.up, above).fma(EDGE_DEPTH, inward);
        if (!isInSight(body)) {
            return false;
        }
        if (isOverGround(body, room + EDGE_DEPTH * hull.steepestGrade + Collider.SLOP)) {
            return true;
        }
        above.fma(BEVEL_DEPTH * hull.shape.outerRadius(), inward);
        return isInSight(body) && isOverGround(body, room);
    }

    /** How far the touched point is under the step limit, which comes down with feet that are falling. */
    double roomAbove(Body body, Contact obstacle) {
        double height = obstacle.point.sub(body.foothold, ray).dot(body.up);
        double overFeet = obstacle.point.sub(body.feet, ray).dot(body.up);
        height = body.isGrounded()
                ? Math.max(height, overFeet - toeHeight) - slopeRise(body, obstacle, height)
                : Math.max(height, overFeet);
        return hull.shape.stepHeight() + HEIGHT_TOLERANCE - height;
    }

    /** For a body that is lifted to a tread: whether an obstacle is too high for where its feet would really rest. */
    boolean isTooHighFromPerch(Body body, Contact obstacle) {
        if (obstacle.point.sub(body.foothold, ray).dot(body.up) < HEIGHT_TOLERANCE) {
            return false;
        }
        double radius = hull.shape.outerRadius();
        double shortOfTread =
                Vectors.flatten(body.foothold.sub(body.feet, ray), body.up).lengthSquared();
        double sag = radius - Math.sqrt(Math.max(0, radius * radius - shortOfTread));
        return roomAbove(body, obstacle) < sag - toeHeight;
    }

    /** How much higher than the foothold the ground is at the obstacle's foot, if a slope leads up to it. */
    private double slopeRise(Body body, Contact obstacle, double height) {
        double rise =
                height - obstacle.point.sub(body.foothold, ray).dot(body.groundNormal) / body.groundNormal.dot(body.up);
        if (rise < Collider.SLOP || height <= 0) {
            return 0;
        }
        obstacle.point.fma(EDGE_DEPTH, obstacle.normal, above);
        double share = hull.collider.raycast(above, body.up.mul(-height, ray), tread);
        return share == Collider.MISS ? 0 : Math.min(rise, (1 - share) * height);
    }

    private boolean isInSight(Body body) {
        Vectors.flatten(body.feet.sub(above, ray), body.up);
        return hull.collider.raycast(above, ray, tread) == Collider.MISS;
    }

    private boolean isOverGround(Body body, double reach) {
        return hull.collider.raycast(above, body.up.mul(-reach, ray), tread) != Collider.MISS
                && hull.isWalkable(tread.normal, body.up);
    }
}
