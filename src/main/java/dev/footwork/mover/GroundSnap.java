package dev.footwork.mover;

import dev.footwork.geometry.Collider;
import dev.footwork.geometry.Contact;
import dev.footwork.geometry.Vectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Brings a walker back down on to the ground after a stride, if there is ground within reach. */
final class GroundSnap {
    private static final int MAX_SLIDES = 3;

    /** In metres: enough that the sweep sinks into the foothold, and does not just graze it. */
    private static final double PAST_FOOTHOLD = 10 * Collider.SLOP;

    /** In metres a second. Ground that falls away more slowly would give a hop of under 5 mm in Earth's gravity. */
    private static final double UNSEEN_PARTING_SPEED = 0.3;

    /** In metres: a seam between two floors that is too small to be seen. */
    private static final double UNSEEN_GAP = 0.002;

    private final Hull hull;
    private final GroundFinder ground;
    private final TreadFinder treads;
    private final Contact steep = new Contact();
    private final Contact beneath = new Contact();
    private final Body raised = new Body();
    private final Body perched = new Body();
    private final Vector3d motion = new Vector3d();

    GroundSnap(Hull hull, GroundFinder ground, TreadFinder treads) {
        this.treads = treads;
        this.hull = hull;
        this.ground = ground;
    }

    /**
     * Returns whether the body now stands on ground. If not, it is where it was.
     *
     * @param start the body before the stride; any height gained since is taken back even with snapping off
     * @param stride the length that the stride was meant to have, seen from above
     * @param stepped whether the stride lifted the body clear of the ground, to a tread
     */
    boolean settle(Body body, Body start, double stride, boolean stepped) {
        // A stride that stepped up, or left an edge, all but surely ends in the air.
        if (!stepped && !start.isOnEdge() && ground.standOnContact(body)) {
            return true;
        }
        double snap = hull.shape.snapDistance();
        if (snap > 0) {
            return comeDown(body, start.feet, stride, stepped, Math.max(snap, stride * hull.steepestGrade));
        }
        if (comeDown(body, start.feet, stride, stepped, 0)) {
            return true;
        }
        double gap = unseenGap(body, stride);
        return skims(body, gap) && comeDown(body, start.feet, stride, stepped, gap);
    }

    /** The gap that a stride opens over ground which falls away too gently for the hop to be seen. */
    private double unseenGap(Body body, double stride) {
        return UNSEEN_GAP + stride * Math.min(hull.steepestGrade, UNSEEN_PARTING_SPEED / body.velocity.length());
    }

    /** Even with snapping off, a walker keeps to the next facet of a smooth surface. A brink or a crest lets it go. */
    private boolean skims(Body body, double gap) {
        return hull.findGroundUnderAxis(body, gap, beneath) && body.velocity.dot(beneath.normal) < UNSEEN_PARTING_SPEED;
    }

    /** Takes back any height that the stride gained, and goes down by up to {@code pull} metres more. */
    private boolean comeDown(Body body, Vector3dc from, double stride, boolean stepped, double pull) {
        double risen = body.feet.sub(from, motion).dot(body.up);
        double reach = Math.max(0, risen) + Hull.TOUCH + pull;
        raised.set(body);
        if (drop(body, reach) && !(stepped && treads.isTooHighFromPerch(body, hull.hit))) {
            double dropped = raised.feet.sub(body.feet, motion).dot(body.up);
            steep.set(hull.hit);
            boolean descended = dropped - risen > Collider.SLOP;
            if (ground.standOnContact(body)
                    || (descended ? descend(body, reach - dropped, from, stride) : ground.standOnEdge(body, steep))) {
                return true;
            }
        }
        body.set(raised);
        return false;
    }

    /** The body cannot sink past its own foothold. Sweeping no further than that leaves far fewer triangles to test. */
    private boolean drop(Body body, double reach) {
        double radius = hull.shape.outerRadius();
        double height = body.feet.sub(body.foothold, motion).dot(body.up);
        double overhangSquared =
                radius * radius - Vectors.flatten(motion, body.up).lengthSquared();
        double first = overhangSquared > 0
                ? Math.min(reach, Math.max(0, height + radius - Math.sqrt(overhangSquared)) + PAST_FOOTHOLD)
                : reach;
        if (hull.advanceUp(body, -first) != Collider.MISS) {
            return true;
        }
        body.feet.set(raised.feet);
        return first < reach && hull.advanceUp(body, -reach) != Collider.MISS;
    }

    /**
     * The body has come down on something steep. That is the nose of a stair if more ground lies just below, and the
     * brink of a drop if none does. At the foot of a steep face, it slips the last little way, if that is no short cut.
     */
    private boolean descend(Body body, double reach, Vector3dc from, double stride) {
        perched.set(body);
        if (!slideToGround(body, reach)) {
            return false;
        }
        if (ground.standOnEdge(perched, steep)) {
            body.set(perched);
            return true;
        }
        return Vectors.flatten(body.feet.sub(from, motion), body.up).length() <= stride + Hull.TOUCH;
    }

    private boolean slideToGround(Body body, double reach) {
        double left = reach;
        hull.hit.set(steep);
        for (int i = 0; i < MAX_SLIDES; i++) {
            Vectors.flatten(body.up.negate(motion), hull.hit.normal);
            double share = hull.advance(body, motion.mul(left / -motion.dot(body.up)));
            if (share == Collider.MISS) {
                return false;
            }
            if (ground.standOnContact(body) || ground.standOnEdge(body, hull.hit)) {
                return true;
            }
            if (hull.isWalkable(hull.hit.normal, body.up)) {
                return false;
            }
            left *= 1 - share;
        }
        return false;
    }
}
