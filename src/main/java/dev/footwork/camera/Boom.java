package dev.footwork.camera;

import dev.footwork.geometry.Capsule;
import dev.footwork.geometry.Contact;
import dev.footwork.level.Level;
import dev.footwork.level.LevelCollider;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The arm that keeps a camera clear of walls. It shortens at once but lengthens gently, so that passing a post does not
 * jolt the camera.
 */
final class Boom {
    /** The camera keeps this far from any surface, in metres, which is more than its near plane needs. */
    static final double CLEARANCE = 0.2;

    private static final double LET_OUT_SECONDS = 0.2;

    /** Within this fraction of its length, the arm snaps the rest of the way out so that the picture stops moving. */
    private static final double FULLY_OUT = 1e-4;

    private final LevelCollider collider;
    private final Capsule ball = new Capsule();
    private final Contact hit = new Contact();
    private double share = 1;

    Boom(Level level) {
        collider = new LevelCollider(level);
        ball.radius = CLEARANCE;
    }

    /** Puts the moving solids where they are at this time of the level's clock. */
    void setLevelTime(double seconds) {
        collider.at(seconds);
    }

    /** The furthest clear point on the way from one point to another. */
    Vector3d reach(Vector3dc from, Vector3dc to) {
        return from.lerp(to, clearShare(from, to), new Vector3d());
    }

    boolean isClear(Vector3dc from, Vector3dc to) {
        return clearShare(from, to) == 1;
    }

    /** Returns the camera's position. {@code seconds} is the time since the previous call. */
    Vector3d hold(Vector3dc pivot, Vector3dc wanted, double seconds) {
        double clear = clearShare(pivot, wanted);
        double slack = (clear - share) * StrictMath.exp(-seconds / LET_OUT_SECONDS);
        share = slack < FULLY_OUT ? clear : clear - slack;
        return pivot.lerp(wanted, share, new Vector3d());
    }

    private double clearShare(Vector3dc from, Vector3dc to) {
        ball.base.set(from);
        return Math.min(1, collider.sweep(ball, to.sub(from, new Vector3d()), hit));
    }
}
