package dev.footwork.mover;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Capsule;
import dev.footwork.geometry.Collider;
import dev.footwork.geometry.Contact;
import dev.footwork.geometry.Contacts;
import dev.footwork.level.Level;
import dev.footwork.level.LevelCollider;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A body's capsule in a level: it sweeps the body, lists what it touches, and tells floors from walls. */
final class Hull {
    /** A surface this near counts as touching, in metres. */
    static final double TOUCH = 2 * Collider.SLOP;

    /** Lets a slope of exactly the limit pass, whatever rounding did to its normal. */
    private static final double COSINE_TOLERANCE = 1e-9;

    /** A contact point this near to another contact's plane lies in it, in metres. */
    private static final double IN_PLANE = 1e-8;

    /** What stopped the latest sweep. */
    final Contact hit = new Contact();

    final BodyShape shape;
    final LevelCollider collider;

    /** Rise over run at the slope limit. */
    final double steepestGrade;

    /** How many constraints found no room in their set. */
    int droppedSurfaces;

    private final double walkableCosine;
    private final Capsule capsule = new Capsule();
    private final Contacts contacts = new Contacts();
    private final Vector3d scratch = new Vector3d();
    private final Vector3d axisTop = new Vector3d();
    private final Vector3d axisRay = new Vector3d();

    Hull(Level level, BodyShape shape) {
        this.shape = shape;
        collider = new LevelCollider(level);
        steepestGrade = Angles.tan(shape.slopeLimit());
        walkableCosine = Angles.cos(shape.slopeLimit()) - COSINE_TOLERANCE;
    }

    HalfSpaces newHalfSpaces() {
        return new HalfSpaces(() -> droppedSurfaces++);
    }

    boolean isWalkable(Vector3dc normal, Vector3dc up) {
        return normal.dot(up) >= walkableCosine;
    }

    /** Moves the body as far along {@code motion} as it can go. Returns that share, or {@link Collider#MISS}. */
    double advance(Body body, Vector3dc motion) {
        return advancePast(Contact.FIXED, body, motion);
    }

    /** The same, as if one platform were not there. */
    double advancePast(int platform, Body body, Vector3dc motion) {
        double share = collider.sweepPast(platform, capsuleOf(body), motion, hit);
        body.feet.fma(Math.min(1, share), motion);
        return share;
    }

    /** Advances by a signed distance along up. */
    double advanceUp(Body body, double distance) {
        return advance(body, body.up.mul(distance, scratch));
    }

    /** Whether the lower sphere, swept down, meets a surface within {@code reach}. */
    boolean hasSurfaceBelow(Body body, double reach) {
        capsuleOf(body).axis.zero();
        return collider.sweep(capsule, body.up.mul(-reach - TOUCH, scratch), hit) != Collider.MISS;
    }

    /** Whether a sphere whose lowest point is {@code reach} under the feet touches anything. */
    boolean overlapsBelow(Body body, double radius, double reach) {
        body.feet.fma(radius - reach, body.up, capsule.base);
        capsule.axis.zero();
        capsule.radius = radius;
        collider.overlap(capsule, 0, contacts);
        return contacts.size() > 0;
    }

    static boolean overlaps(Contacts contacts) {
        for (int i = 0; i < contacts.size(); i++) {
            if (contacts.get(i).separation < -TOUCH) {
                return true;
            }
        }
        return false;
    }

    /** One contact for each surface that the body touches. The list is valid until the next query. */
    Contacts touching(Body body) {
        return within(body, TOUCH);
    }

    /** The same for each surface that is at most {@code gap} metres from the body. */
    Contacts within(Body body, double gap) {
        collider.overlap(capsuleOf(body), gap, contacts);
        for (int i = contacts.size() - 1; i >= 0; i--) {
            if (mergeIntoAnother(i, body.up)) {
                contacts.remove(i);
            }
        }
        return contacts;
    }

    /**
     * The neighbours of a touched triangle are nearly touched too, at their edges and with tilted normals. Their
     * points lie in the plane of the real contact, where a second real contact's never could.
     */
    private boolean mergeIntoAnother(int index, Vector3dc up) {
        Contact ghost = contacts.get(index);
        for (int i = 0; i < contacts.size(); i++) {
            Contact real = contacts.get(i);
            if (i != index
                    && real.separation <= ghost.separation
                    && ghost.point.sub(real.point, scratch).dot(real.normal) <= IN_PLANE) {
                boolean sameEdge = scratch.lengthSquared() <= IN_PLANE * IN_PLANE;
                if (sameEdge && ghost.faceNormal.dot(up) > real.faceNormal.dot(up)) {
                    real.faceNormal.set(ghost.faceNormal);
                }
                // A turntable that is flush with the floor is there to be ridden.
                if (sameEdge && real.platform == Contact.FIXED) {
                    real.platform = ghost.platform;
                }
                return true;
            }
        }
        return false;
    }

    /** Of the lower sphere. */
    Vector3d centreOf(Body body, Vector3d result) {
        return body.feet.fma(shape.outerRadius(), body.up, result);
    }

    /** It is valid until the next query. */
    Capsule capsuleOf(Body body) {
        capsule.radius = shape.outerRadius();
        centreOf(body, capsule.base);
        body.up.mul(Math.max(0, shape.axisLength() - body.duckDepth), capsule.axis);
        return capsule;
    }

    /**
     * Looks straight down from the lower sphere's centre for walkable ground that is at most {@code gap} metres from
     * carrying the body, and leaves it in {@code ground}.
     */
    boolean findGroundUnderAxis(Body body, double gap, Contact ground) {
        double radius = shape.outerRadius();
        double length = gap + radius * (1 + steepestGrade);
        double share = collider.raycast(centreOf(body, axisTop), body.up.mul(-length, axisRay), ground);
        return share != Collider.MISS
                && isWalkable(ground.normal, body.up)
                && share * length - radius / ground.normal.dot(body.up) <= gap;
    }
}
