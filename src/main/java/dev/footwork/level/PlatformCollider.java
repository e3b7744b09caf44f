package dev.footwork.level;

import dev.footwork.geometry.Capsule;
import dev.footwork.geometry.Collider;
import dev.footwork.geometry.Contact;
import dev.footwork.geometry.Contacts;
import dev.footwork.geometry.Interior;
import dev.footwork.geometry.Pose;
import dev.footwork.geometry.Surface;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Queries one moving solid as it stands at a time that the caller chooses, in the solid's own coordinates. */
public final class PlatformCollider {
    private final Platform platform;
    private final int index;
    private final Collider collider;
    private final Interior interior;
    private final Pose pose = new Pose();
    private final Capsule local = new Capsule();
    private final Contacts found = new Contacts();
    private final Vector3d localMotion = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private double time;

    /** Most platforms are far away on most ticks, so the pose is worked out only when it is needed. */
    private double posedTime = Double.NaN;

    PlatformCollider(Platform platform, int index) {
        this.platform = platform;
        this.index = index;
        collider = new Collider(platform.tree());
        interior = new Interior(platform.tree());
    }

    public Motion motion() {
        return platform.motion();
    }

    Surface surface() {
        return platform.solid().surface();
    }

    /** Seconds on the level's clock. */
    public double time() {
        return time;
    }

    public void setTime(double seconds) {
        time = seconds;
    }

    /** Takes a point along with the solid from one time to another. */
    public Vector3d carry(Vector3d point, double from, double to) {
        poseAt(from).toLocal(point);
        return poseAt(to).toLevel(point);
    }

    /** How far, at most, any part of the solid that could touch the capsule moves from now until {@code until}. */
    public double travelNear(Capsule capsule, double until) {
        double reach = capsule.radius + capsule.axis.length();
        return isEverNear(capsule.base, reach)
                ? motion().topSpeedNear(capsule.base, reach, time, scratch) * Math.abs(until - time)
                : 0;
    }

    /** Whether the solid has teleported to a place where it contains the point. A sweep cannot detect that. */
    public boolean hasJumpedOnTo(Vector3dc point) {
        return motion().jumps() && contains(point);
    }

    /** Adds to the list the triangles within {@code margin} of the capsule's surface. */
    public void addOverlaps(Capsule capsule, double margin, Contacts result) {
        if (isEverNear(capsule.base, capsule.radius + capsule.axis.length() + margin)) {
            collider.overlap(toLocal(capsule), margin, found);
            for (int i = 0; i < found.size(); i++) {
                result.add(toLevel(found.get(i)));
            }
        }
    }

    double sweep(Capsule capsule, Vector3dc motion, Contact hit) {
        if (!isEverNear(capsule.base, capsule.radius + capsule.axis.length() + motion.length())) {
            return Collider.MISS;
        }
        double share = collider.sweep(toLocal(capsule), pose.directionToLocal(localMotion.set(motion)), hit);
        toLevel(hit);
        return share;
    }

    double raycast(Vector3dc origin, Vector3dc reach, Contact hit) {
        if (!isEverNear(origin, reach.length())) {
            return Collider.MISS;
        }
        poseAt(time).toLocal(local.base.set(origin));
        double share = collider.raycast(local.base, pose.directionToLocal(localMotion.set(reach)), hit);
        toLevel(hit);
        return share;
    }

    boolean contains(Vector3dc point) {
        return platform.solid().filled()
                && isEverNear(point, 0)
                && interior.contains(poseAt(time).toLocal(local.base.set(point)));
    }

    boolean isEverNear(Vector3dc point, double distance) {
        return platform.range().isNear(point, distance + Collider.SLOP);
    }

    private Pose poseAt(double when) {
        if (Double.compare(when, posedTime) != 0) {
            motion().poseAt(when, scratch, pose);
            posedTime = when;
        }
        return pose;
    }

    private Capsule toLocal(Capsule capsule) {
        poseAt(time).toLocal(local.base.set(capsule.base));
        pose.directionToLocal(local.axis.set(capsule.axis));
        local.radius = capsule.radius;
        return local;
    }

    private Contact toLevel(Contact contact) {
        pose.toLevel(contact.point);
        pose.directionToLevel(contact.normal);
        pose.directionToLevel(contact.faceNormal);
        contact.platform = index;
        return contact;
    }
}
