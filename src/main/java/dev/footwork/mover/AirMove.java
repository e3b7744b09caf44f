package dev.footwork.mover;

import dev.footwork.geometry.Collider;
import dev.footwork.geometry.Contact;
import dev.footwork.geometry.Vectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Flies a body until it lands or bumps its head, sliding along whatever else it meets.
 *
 * <p>A steep face may turn a fall into a slide, but never turns a run into a climb or a dive: the level part of a
 * motion gives way first.
 */
final class AirMove {
    private static final int MAX_HITS = 8;

    /** A surface within 45 degrees of facing straight down is a ceiling. */
    private static final double CEILING_COSINE = Math.sqrt(0.5);

    private final Hull hull;
    private final GroundFinder ground;
    private final HalfSpaces surfaces;
    private final HalfSpaces walls;
    private final HalfSpaces fences;
    private final Vector3d motion = new Vector3d();
    private final Vector3d fence = new Vector3d();

    AirMove(Hull hull, GroundFinder ground) {
        this.hull = hull;
        surfaces = hull.newHalfSpaces();
        walls = hull.newHalfSpaces();
        fences = hull.newHalfSpaces();
        this.ground = ground;
    }

    void fly(Body body, Vector3dc travel, boolean rising, MoveReport report) {
        surfaces.clear();
        walls.clear();
        body.leaveGround();
        double left = 1;
        for (int i = 0; i < MAX_HITS; i++) {
            double share = hull.advance(body, keepOffSurfaces(travel.mul(left, motion), body.up));
            if (share == Collider.MISS) {
                break;
            }
            left *= 1 - share;
            if (rising ? isCeiling(hull.hit.normal, body.up) : lands(body, travel)) {
                report.interrupt(1 - left, hull.hit.normal, rising);
                break;
            }
            remember(hull.hit.normal, body.up);
        }
        report.blocked |= walls.size() > 0;
        if (rising) {
            ground.separate(body);
        } else if (!body.isGrounded() && !ground.standOnContact(body)) {
            ground.slideOrFall(body);
        }
    }

    /** Takes from a velocity what the walls of the latest flight stop. */
    void deflect(Vector3d velocity, Vector3dc up) {
        slide(giveWay(velocity, up), walls, up);
    }

    private boolean lands(Body body, Vector3dc travel) {
        Contact hit = hull.hit;
        if (hull.isWalkable(hit.normal, body.up)) {
            return ground.standOnContact(body);
        }
        boolean headingIn = Vectors.flatten(fence.set(travel), body.up).dot(hit.normal) < 0;
        return (headingIn && ground.standOnEdge(body, hit)) || (walls.size() > 0 && ground.standOnContact(body));
    }

    private void remember(Vector3dc normal, Vector3dc up) {
        surfaces.add(normal, 0);
        if (!hull.isWalkable(normal, up) && !isCeiling(normal, up)) {
            walls.add(normal, 0);
        }
    }

    private Vector3d keepOffSurfaces(Vector3d vector, Vector3dc up) {
        giveWay(vector, up);
        for (int i = 0; i < surfaces.size(); i++) {
            Vector3dc normal = surfaces.normal(i);
            if (hull.isWalkable(normal, up) && normal.dot(vector) < 0) {
                Vectors.lift(vector, normal, up);
            }
        }
        return slide(vector, surfaces, up);
    }

    /** Projects on to the planes. An overhang may push the body at a steep face, but not up it. */
    private Vector3d slide(Vector3d vector, HalfSpaces planes, Vector3dc up) {
        if (planes.size() > 0) {
            fences.clear();
            fences.add(up.negate(fence), -Math.max(0, vector.dot(up)));
            for (int i = 0; i < planes.size(); i++) {
                fences.add(planes.normal(i), 0);
            }
            fences.project(vector);
        }
        return vector;
    }

    /** Limits the level part of a vector to the room that its vertical part opens at each wall. */
    private Vector3d giveWay(Vector3d vector, Vector3dc up) {
        if (walls.size() == 0) {
            return vector;
        }
        double vertical = vector.dot(up);
        fences.clear();
        for (int i = 0; i < walls.size(); i++) {
            Vector3dc wall = walls.normal(i);
            fences.add(Vectors.flatten(fence.set(wall), up), -Math.max(0, vertical * wall.dot(up)));
        }
        fences.project(vector.fma(-vertical, up));
        return vector.fma(vertical, up);
    }

    static boolean isCeiling(Vector3dc normal, Vector3dc up) {
        return normal.dot(up) <= -CEILING_COSINE;
    }
}
