package dev.footwork.mover;

import dev.footwork.geometry.Contact;
import dev.footwork.geometry.Contacts;
import dev.footwork.geometry.Vectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Works out what holds a body where it stands, after pushing it out of anything that it overlaps. */
final class GroundFinder {
    private static final int MAX_PUSHES = 8;

    /** A contact whose normal rises by less than this sine is a wall, and holds nothing up. */
    private static final double BEARING = 1e-3;

    /** In metres a second. */
    private static final double RESTING_SPEED = 0.05;

    /** In metres. A platform that stands less proud than this is flush with the floor, and carries whoever is on it. */
    private static final double LEAST_LIP = 0.005;

    private final Hull hull;
    private final TreadFinder treads;
    private final HalfSpaces planes;
    private final Contact beneath = new Contact();
    private final Vector3d push = new Vector3d();
    private final Vector3d scratch = new Vector3d();

    GroundFinder(Hull hull, TreadFinder treads) {
        this.hull = hull;
        planes = hull.newHalfSpaces();
        this.treads = treads;
    }

    /** Stands the body on what it touches. If that is not ground, it returns false and leaves the support alone. */
    boolean standOnContact(Body body) {
        Contacts contacts = separate(body);
        Contact lowest = mostLevel(contacts, body.up);
        if (lowest == null) {
            return false;
        }
        if (hull.isWalkable(lowest.normal, body.up)) {
            if (contacts.size() == 1) {
                body.feet.fma(-lowest.separation / lowest.normal.dot(body.up), body.up);
            }
            // On the edge of a step the character walks along the tread, not around the edge.
            boolean faceIsMoreLevel = lowest.faceNormal.dot(body.up) > lowest.normal.dot(body.up);
            stand(body, lowest, faceIsMoreLevel ? lowest.faceNormal : lowest.normal);
            body.contactNormal.set(lowest.normal);
            return true;
        }
        return contacts.size() > 1 && standInWedge(body, contacts, lowest);
    }

    /** Stands the body on the edge of a step that it touches too steeply to rest on. Such a perch counts as level. */
    boolean standOnEdge(Body body, Contact edge) {
        if (!treads.find(body, edge)) {
            return false;
        }
        stand(body, treads.tread, body.up);
        return true;
    }

    /** For a body with no ground: it slides if something steep is under it, and otherwise it is in the air. */
    void slideOrFall(Body body) {
        Contact lowest = mostLevel(hull.touching(body), body.up);
        body.leaveGround();
        if (lowest != null) {
            body.support = Support.SLIDE;
            body.groundNormal.set(lowest.normal);
        }
    }

    /** Pushes the body out of any overlap by the shortest way, and returns what it then touches. */
    Contacts separate(Body body) {
        Contacts contacts = hull.touching(body);
        for (int i = 0; i < MAX_PUSHES && Hull.overlaps(contacts) && planes.findWayOut(contacts, push); i++) {
            body.feet.add(push);
            contacts = hull.touching(body);
        }
        return contacts;
    }

    /** Steep faces are ground when their joint reaction to gravity is as level as ground's. */
    private boolean standInWedge(Body body, Contacts contacts, Contact lowest) {
        planes.clear();
        for (int i = 0; i < contacts.size(); i++) {
            planes.add(contacts.get(i).normal, 0);
        }
        planes.project(body.up.negate(push));
        Vector3d reaction = Vectors.resize(push.add(body.up), 1);
        if (!hull.isWalkable(reaction, body.up)) {
            return false;
        }
        stand(body, lowest, reaction);
        return true;
    }

    private static @Nullable Contact mostLevel(Contacts contacts, Vector3dc up) {
        Contact best = null;
        double bestRise = BEARING;
        for (int i = 0; i < contacts.size(); i++) {
            double rise = contacts.get(i).normal.dot(up);
            if (rise > bestRise) {
                best = contacts.get(i);
                bestRise = rise;
            }
        }
        return best;
    }

    private void stand(Body body, Contact contact, Vector3dc normal) {
        body.support = Support.GROUND;
        Contact carrier = carrierAt(body, contact);
        body.platform = carrier.platform;
        body.surface = hull.collider.surfaceAt(carrier);
        body.foothold.set(contact.point);
        body.groundNormal.set(normal);
        body.contactNormal.set(normal);
    }

    /**
     * A round foot can rest on the lip of a low platform while the character stands over the floor beside it. At rest
     * it belongs to that floor, so the platform slides out from under it, or further under, and never drags it along.
     */
    private Contact carrierAt(Body body, Contact contact) {
        boolean overAnother = contact.platform != Contact.FIXED
                && Vectors.flatten(scratch.set(body.velocity), body.up).length() < RESTING_SPEED
                && hull.findGroundUnderAxis(body, hull.shape.stepHeight(), beneath)
                && beneath.platform != contact.platform
                && contact.point.sub(beneath.point, scratch).dot(body.up) > LEAST_LIP;
        return overAnother ? beneath : contact;
    }
}
