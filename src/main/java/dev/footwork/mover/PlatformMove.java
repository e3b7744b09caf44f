package dev.footwork.mover;

import dev.footwork.geometry.Collider;
import dev.footwork.geometry.Contact;
import dev.footwork.geometry.Contacts;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.PlatformCollider;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Moves platforms through time around a body. They carry it or push it, and never pass through it.
 *
 * <p>A platform goes in steps of under half the body's radius, so each overlap is shallow and its way out is plain.
 */
public final class PlatformMove {
    private static final double STEP_IN_RADII = 0.5;
    private static final int MAX_STEPS = 4096;
    private static final int MAX_SLIDES = 4;
    private static final int MAX_PUSHES = 12;

    /** A way out that is this many times longer than the overlap is deep would shoot the body out like a pip. */
    private static final double LONGEST_SQUEEZE = 8;

    private final Hull hull;
    private final GroundFinder ground;
    private final GroundMove groundMove;
    private final MoveReport report = new MoveReport();
    private final HalfSpaces planes;
    private final Contacts overlaps = new Contacts();
    private final Contact pusher = new Contact();
    private final Vector3d centre = new Vector3d();
    private final Vector3d motion = new Vector3d();
    private final Vector3d scratch = new Vector3d();

    PlatformMove(Hull hull, GroundFinder ground, GroundMove groundMove) {
        this.hull = hull;
        planes = hull.newHalfSpaces();
        this.ground = ground;
        this.groundMove = groundMove;
    }

    /** Takes a platform on to {@code time} if it gets there without touching the body, and otherwise leaves it. */
    public void passIfClear(Body body, int index, double time) {
        PlatformCollider platform = hull.collider.platform(index);
        double from = platform.time();
        int steps = stepsFor(body, platform, time);
        for (int step = 1; step <= steps; step++) {
            platform.setTime(timeOfStep(from, time, step, steps));
            if (findPusher(body, platform) || platform.hasJumpedOnTo(hull.centreOf(body, centre))) {
                platform.setTime(from);
                return;
            }
        }
        platform.setTime(time);
    }

    /** Takes a platform on to {@code time}, carrying the body if it rides and pushing it. Returns false for a crush. */
    public boolean advance(Body body, int index, double time, boolean riding) {
        PlatformCollider platform = hull.collider.platform(index);
        double from = platform.time();
        int steps = Math.max(1, stepsFor(body, platform, time));
        boolean wasGrounded = body.isGrounded();
        boolean disturbed = riding && platform.motion().tilts(body.up);
        for (int step = 1; step <= steps; step++) {
            double before = platform.time();
            double next = timeOfStep(from, time, step, steps);
            disturbed |= riding && !carry(body, index, next);
            platform.setTime(next);
            if (findPusher(body, platform)) {
                if (!push(body, platform, before)) {
                    return false;
                }
                disturbed = true;
            }
        }
        // A body that was caught in the air keeps its vertical speed, which the landing has yet to take.
        if (disturbed && wasGrounded && body.isGrounded()) {
            groundMove.stride(body, Vectors.ZERO, report);
        }
        return !platform.hasJumpedOnTo(hull.centreOf(body, centre));
    }

    /**
     * Takes a platform and its rider to another time, earlier or later. Returns false if the rider was held back.
     *
     * <p>It is the lower sphere's centre that keeps its place on the platform, so a tilt opens no gap under it.
     */
    public boolean carry(Body body, int index, double time) {
        PlatformCollider platform = hull.collider.platform(index);
        double from = platform.time();
        platform.carry(hull.centreOf(body, motion), from, time).sub(hull.centreOf(body, centre));
        platform.setTime(time);
        if (body.platform == index) {
            platform.carry(body.foothold, from, time);
        } else {
            body.foothold.add(motion);
        }
        body.turn(platform.motion().turnRateAbout(body.up) * (time - from), scratch);
        return slide(body, index);
    }

    /**
     * For a body that has landed on a platform that was not where it really is at {@code time}: shifts the body along
     * the ground to the spot that was under it then.
     */
    public void findLandingSpot(Body body, double time) {
        PlatformCollider platform = hull.collider.platform(body.platform);
        platform.carry(motion.set(body.feet), time, platform.time()).sub(body.feet);
        body.foothold.add(Vectors.lift(motion, body.groundNormal, body.up));
        slide(body, Contact.FIXED);
    }

    /** The same for a body that has taken hold of a platform's wall, which it shifts along. */
    public void findHoldingSpot(Body body, int held, Vector3dc wallNormal, double time) {
        PlatformCollider platform = hull.collider.platform(held);
        Vectors.flatten(
                platform.carry(motion.set(body.feet), time, platform.time()).sub(body.feet), wallNormal);
        slide(body, Contact.FIXED);
    }

    /** Makes {@link #motion}, as far as walls allow. They never lift the body. Returns whether nothing was met. */
    private boolean slide(Body body, int ignored) {
        planes.clear();
        for (int i = 0; i < MAX_SLIDES; i++) {
            double share = hull.advancePast(ignored, body, motion);
            if (share == Collider.MISS) {
                return i == 0;
            }
            scratch.set(hull.hit.normal);
            planes.add(hull.isWalkable(scratch, body.up) ? scratch : Vectors.flatten(scratch, body.up), 0);
            planes.project(motion.mul(1 - share));
        }
        return false;
    }

    /** Gets the body out of the {@link #pusher}'s way, and returns whether there was room. */
    private boolean push(Body body, PlatformCollider platform, double before) {
        boolean lifts = hull.isWalkable(pusher.normal, body.up);
        boolean lowers = AirMove.isCeiling(pusher.normal, body.up);
        if (body.isGrounded() && !lifts && !lowers) {
            giveWay(body, platform, before);
        }
        if (!squeezeOut(body)) {
            return false;
        }
        if (lifts && !body.support.isInVolume()) {
            ground.standOnContact(body);
        } else if (lowers && !body.isGrounded()) {
            double sink = platform.motion()
                    .velocityAt(pusher.point, platform.time(), scratch)
                    .dot(body.up);
            body.setVerticalVelocity(Math.min(body.verticalVelocity(), Math.min(0, sink)));
        }
        return true;
    }

    /** A walker is walked out of the way, so that it goes up steps and down slopes as it would by itself. */
    private void giveWay(Body body, PlatformCollider platform, double before) {
        double now = platform.time();
        Vectors.flatten(motion.set(pusher.normal), body.up);
        motion.mul(-pusher.separation / motion.lengthSquared());
        platform.setTime(before);
        groundMove.stride(body, motion, report);
        platform.setTime(now);
    }

    /** Leaves every overlap by the shortest way. Each push is swept, so none passes through a thin wall. */
    private boolean squeezeOut(Body body) {
        for (int i = 0; i < MAX_PUSHES; i++) {
            Contacts contacts = hull.touching(body);
            if (!Hull.overlaps(contacts)) {
                return true;
            }
            double depth = -deepest(contacts).separation;
            if (!planes.findWayOut(contacts, motion) || motion.length() > LONGEST_SQUEEZE * depth) {
                return false;
            }
            hull.advance(body, motion);
        }
        return false;
    }

    private boolean findPusher(Body body, PlatformCollider platform) {
        overlaps.clear();
        platform.addOverlaps(hull.capsuleOf(body), -Hull.TOUCH, overlaps);
        if (overlaps.size() > 0) {
            pusher.set(deepest(overlaps));
        }
        return overlaps.size() > 0;
    }

    private int stepsFor(Body body, PlatformCollider platform, double time) {
        double travel = platform.travelNear(hull.capsuleOf(body), time);
        return (int) Math.min(MAX_STEPS, Math.ceil(travel / (STEP_IN_RADII * hull.shape.outerRadius())));
    }

    private static double timeOfStep(double from, double to, int step, int steps) {
        return step == steps ? to : from + (to - from) * step / steps;
    }

    private static Contact deepest(Contacts contacts) {
        Contact deepest = contacts.get(0);
        for (int i = 1; i < contacts.size(); i++) {
            if (contacts.get(i).separation < deepest.separation) {
                deepest = contacts.get(i);
            }
        }
        return deepest;
    }
}
