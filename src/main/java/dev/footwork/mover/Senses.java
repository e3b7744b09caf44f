package dev.footwork.mover;

import dev.footwork.geometry.Collider;
import dev.footwork.geometry.Contact;
import dev.footwork.geometry.Contacts;
import dev.footwork.geometry.Vectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** What moves ask about a body's surroundings. No question moves the body, and an answer is valid until the next. */
public final class Senses {
    /** A pull-up passes this many metres over the top, so that it does not land on the very edge. */
    public static final double CLEARANCE = 0.001;

    /** A stick within 60 degrees of the way into a surface presses toward it. */
    public static final double PRESSING_COSINE = 0.5;

    /** A wall is within 15 degrees of upright. */
    private static final double WALL_SINE = 0.26;

    /** A pull-up ends with the body's axis this share of its radius past the edge. */
    private static final double INSET = 0.25;

    /** A contact normal whose cosine to its face's is under this comes from an edge. */
    private static final double ON_FACE = 1 - 1e-6;

    /** Where a pull-up leads. */
    public static final class Ledge {
        /** Across up, and of unit length. */
        public final Vector3d inward = new Vector3d();

        /** Metres up, the clearance included. */
        public double rise;

        /** Metres in. */
        public double over;

        /** The moving solid that the top belongs to, or {@link Contact#FIXED}. */
        public int platform;
    }

    private final Hull hull;
    private final Body trial = new Body();
    private final Ledge ledge = new Ledge();
    private final Contact beneath = new Contact();
    private final Vector3d lifted = new Vector3d();
    private final Vector3d scratch = new Vector3d();

    Senses(Hull hull) {
        this.hull = hull;
    }

    /** A wall that is at most {@code gap} metres away. In a corner it is the one that the direction points at most. */
    public @Nullable Contact findWall(Body body, Vector3dc direction, double gap) {
        Contacts contacts = hull.within(body, gap);
        Contact best = null;
        for (int i = 0; i < contacts.size(); i++) {
            best = isWall(contacts.get(i), body) ? moreAimedAt(best, contacts.get(i), direction) : best;
        }
        return best;
    }

    /** Whether a direction presses toward a wall that is at most {@code gap} metres away. */
    public boolean pressesWall(Body body, Vector3dc direction, double gap) {
        Contact obstacle = obstacleAhead(body, direction, gap);
        return obstacle != null && isWall(obstacle, body);
    }

    public boolean isNearAnything(Body body, double gap) {
        return hull.within(body, gap).size() > 0;
    }

    /** The surface within {@code gap} that a direction presses toward most, and that is no floor or ceiling. */
    private @Nullable Contact obstacleAhead(Body body, Vector3dc direction, double gap) {
        Contacts contacts = hull.within(body, gap);
        Contact best = null;
        for (int i = 0; i < contacts.size(); i++) {
            Contact contact = contacts.get(i);
            if (!hull.isWalkable(contact.normal, body.up)
                    && !AirMove.isCeiling(contact.normal, body.up)
                    && wayInto(contact, body, scratch).dot(direction) >= PRESSING_COSINE) {
                best = moreAimedAt(best, contact, direction);
            }
        }
        return best;
    }

    /** Gives a ducked body its full height back, if there is room for that. */
    public void standUpIfThereIsRoom(Body body) {
        if (body.duckDepth > 0 && hasRoomToStand(body)) {
            body.duckDepth = 0;
        }
    }

    /** The standing capsule is exactly what the ducked one sweeps on its way up. */
    public boolean hasRoomToStand(Body body) {
        trial.set(body);
        return hull.advanceUp(trial, Math.min(body.duckDepth, hull.shape.axisLength())) == Collider.MISS;
    }

    /**
     * Finds a top to stand on, at most {@code reach} metres over the feet, behind an obstacle within {@code gap}. The
     * body is tried along the path of the pull-up: up, in, and down. So whatever the top's shape, there is room.
     */
    public @Nullable Ledge findLedge(Body body, Vector3dc direction, double gap, double reach) {
        Contact obstacle = obstacleAhead(body, direction, gap);
        if (obstacle == null) {
            return null;
        }
        wayInto(obstacle, body, ledge.inward);
        ledge.over = distancePast(obstacle, body);
        if (isStairUnderFoot(obstacle, body)) {
            return null;
        }
        trial.set(body);
        hull.advanceUp(trial, reach + CLEARANCE);
        lifted.set(trial.feet);
        return findsTop(body) ? ledge : null;
    }

    /** The top of a leaning or bevelled wall starts further in than where the body met it, so it gets a second try. */
    private boolean findsTop(Body body) {
        if (!comesDownOnSomething(body)) {
            return false;
        }
        Contact hit = hull.hit;
        boolean onTop = hit.normal.dot(hit.faceNormal) > ON_FACE && hull.isWalkable(hit.normal, body.up);
        if (!onTop && distancePast(hit, body) > ledge.over) {
            ledge.over = distancePast(hit, body);
            if (!comesDownOnSomething(body)) {
                return false;
            }
        }
        ledge.rise = trial.feet.sub(body.feet, scratch).dot(body.up) + CLEARANCE;
        ledge.platform = hit.platform;
        return hull.isWalkable(hit.normal, body.up);
    }

    private boolean comesDownOnSomething(Body body) {
        trial.feet.set(lifted);
        return hull.advance(trial, ledge.inward.mul(ledge.over, scratch)) == Collider.MISS
                && hull.advanceUp(trial, body.feet.sub(lifted, scratch).dot(body.up)) != Collider.MISS;
    }

    /** A body that comes down on stairs brushes a step with its round foot, and is about to land anyway. */
    private boolean isStairUnderFoot(Contact obstacle, Body body) {
        double radius = hull.shape.outerRadius();
        return obstacle.point.sub(body.feet, scratch).dot(body.up) < radius - Hull.TOUCH
                && hull.findGroundUnderAxis(body, hull.shape.stepHeight() + radius, beneath);
    }

    private double distancePast(Contact edge, Body body) {
        return edge.point.sub(body.feet, scratch).dot(ledge.inward) + INSET * hull.shape.outerRadius();
    }

    private static Vector3d wayInto(Contact contact, Body body, Vector3d result) {
        return Vectors.resize(Vectors.flatten(result.set(contact.normal), body.up), -1);
    }

    private boolean isWall(Contact contact, Body body) {
        return Math.abs(contact.normal.dot(body.up)) < WALL_SINE && !hull.isWalkable(contact.normal, body.up);
    }

    /** Between two that face the same way, the gap decides. */
    private static Contact moreAimedAt(@Nullable Contact best, Contact next, Vector3dc direction) {
        return best == null
                        || next.normal.dot(direction) + next.separation < best.normal.dot(direction) + best.separation
                ? next
                : best;
    }
}
