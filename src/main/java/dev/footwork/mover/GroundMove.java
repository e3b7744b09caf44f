package dev.footwork.mover;

import dev.footwork.geometry.Collider;
import dev.footwork.geometry.Contact;
import dev.footwork.geometry.Vectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Walks a body over the ground.
 *
 * <p>The walk is solved as seen from above and then lifted on to the ground, so no slope steers it. Whatever cannot be
 * walked up or stepped on to acts as a fence along the line where it meets the ground, so no wall lifts it.
 */
final class GroundMove {
    private static final int MAX_HITS = 8;

    /** A contact normal whose cosine to its face's is under this comes from an edge. */
    private static final double ON_FACE = 1 - 1e-9;

    /** A blocked stride is worth the loss of its footing only if it makes this share of its length. */
    private static final double LEAST_PROGRESS = 0.1;

    private final Hull hull;
    private final TreadFinder treads;
    private final GroundFinder ground;
    private final GroundSnap snap;
    private final HalfSpaces floors;
    private final HalfSpaces walls;
    private final HalfSpaces fences;
    private final Body start = new Body();
    private final Vector3d motion = new Vector3d();
    private final Vector3d fence = new Vector3d();
    private boolean stepped;

    GroundMove(Hull hull, TreadFinder treads, GroundFinder ground) {
        this.hull = hull;
        floors = hull.newHalfSpaces();
        walls = hull.newHalfSpaces();
        fences = hull.newHalfSpaces();
        this.treads = treads;
        this.ground = ground;
        snap = new GroundSnap(hull, ground, treads);
    }

    /** Takes one stride, across up and no longer than the body's radius. */
    void stride(Body body, Vector3dc stride, MoveReport report) {
        start.set(body);
        boolean grounded = attempt(body, stride, true);
        if (stepped && !grounded) {
            body.set(start);
            grounded = attempt(body, stride, false);
        }
        // A blocked stride that ends behind its start, or costs the footing for next to nothing, would only shake.
        if (walls.size() > 0 && progress(body, stride) < (grounded ? 0 : LEAST_PROGRESS)) {
            body.set(start);
        } else if (grounded) {
            report.stepRise += riseBeyondSlope(body);
        } else {
            ground.slideOrFall(body);
        }
        report.blocked |= walls.size() > 0;
        redirectVelocity(body);
    }

    /** The share of the stride that was made in its own direction. */
    private double progress(Body body, Vector3dc stride) {
        return body.feet.sub(start.feet, motion).dot(stride) / stride.lengthSquared();
    }

    private boolean attempt(Body body, Vector3dc stride, boolean mayStep) {
        walls.clear();
        walkOn(body.groundNormal);
        if (body.isOnEdge()) {
            floors.add(body.contactNormal, 0);
        }
        stepped = false;

        double left = 1;
        for (int i = 0; i < MAX_HITS; i++) {
            liftOverFloors(keepOffWalls(stride.mul(left, motion), body.up), body.up);
            double share =
                    motion.lengthSquared() < Vectors.NEGLIGIBLE_SQUARED ? Collider.MISS : hull.advance(body, motion);
            if (share == Collider.MISS) {
                break;
            }
            left *= 1 - share;
            meet(body, mayStep);
        }
        return snap.settle(body, start, stride.length(), stepped);
    }

    private void meet(Body body, boolean mayStep) {
        Contact hit = hull.hit;
        if (hull.isWalkable(hit.normal, body.up) && !isEdgeAboveStepHeight(body, hit)) {
            floors.add(hit.normal, 0);
            return;
        }
        fence.set(hit.normal);
        boolean inReach = mayStep && !(stepped && treads.isTooHighFromPerch(body, hit));
        if (!(inReach && treads.find(body, hit) && riseToTread(body))) {
            walls.add(fence, 0);
        }
    }

    /** A round foot meets a low edge at a walkable angle, and would roll over it whatever the step height. */
    private boolean isEdgeAboveStepHeight(Body body, Contact hit) {
        return hit.normal.dot(hit.faceNormal) < ON_FACE && treads.roomAbove(body, hit) < 0;
    }

    /** Rises only as far as the tread, so a step needs no more headroom than standing on it does. */
    private boolean riseToTread(Body body) {
        double rise = treads.tread.point.sub(body.feet, motion).dot(body.up) + Hull.TOUCH;
        if (rise <= 2 * Hull.TOUCH || Math.min(1, hull.advanceUp(body, rise)) * rise <= Hull.TOUCH) {
            return false;
        }
        body.foothold.set(treads.tread.point);
        body.groundNormal.set(body.up);
        walkOn(body.up);
        walls.clear(); // What was in the way down there may not be up here.
        stepped = true;
        return true;
    }

    private void walkOn(Vector3dc floor) {
        floors.clear();
        floors.add(floor, 0);
    }

    /** In a crease, the floor that rises fastest is the one that carries the body. */
    private void liftOverFloors(Vector3d level, Vector3dc up) {
        Vectors.lift(level, floors.normal(0), up);
        for (int i = 1; i < floors.size(); i++) {
            if (floors.normal(i).dot(level) < 0) {
                Vectors.lift(level, floors.normal(i), up);
            }
        }
    }

    /**
     * A level vector h, lifted on to the slope s, clears a wall n when (n - s (n.up) / (s.up)) . h >= 0. That bracket
     * is itself level: it is the wall's fence. There is one for each floor, or two floors would pass the body back and
     * forth under an overhang.
     */
    private Vector3d keepOffWalls(Vector3d level, Vector3dc up) {
        fences.clear();
        for (int i = 0; i < walls.size(); i++) {
            Vector3dc wall = walls.normal(i);
            for (int j = 0; j < floors.size(); j++) {
                Vector3dc slope = floors.normal(j);
                fences.add(wall.fma(-wall.dot(up) / slope.dot(up), slope, fence), 0);
            }
        }
        fences.project(level);
        return level;
    }

    /** The part of the stride's rise that neither the ground before it nor the ground after it accounts for. */
    private double riseBeyondSlope(Body body) {
        double rise = body.feet.sub(start.feet, motion).dot(body.up);
        Vectors.flatten(motion, body.up);
        double before = -motion.dot(start.groundNormal) / start.groundNormal.dot(body.up);
        double after = -motion.dot(body.groundNormal) / body.groundNormal.dot(body.up);
        return rise - Math.max(Math.min(before, after), Math.min(Math.max(before, after), rise));
    }

    /** Walls take their part of the velocity. The rest follows the new ground, or goes on with no upward part. */
    private void redirectVelocity(Body body) {
        double speed = body.velocity.length();
        double sink = Math.min(0, body.verticalVelocity());
        double levelSpeed = Vectors.flatten(body.velocity, body.up).length();
        double kept = levelSpeed > 0 ? keepOffWalls(body.velocity, body.up).length() / levelSpeed : 0;
        if (body.isGrounded()) {
            body.layVelocityOnGround(speed * kept);
        } else {
            body.setVerticalVelocity(sink * kept);
        }
    }
}
