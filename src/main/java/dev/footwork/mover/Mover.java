package dev.footwork.mover;

import dev.footwork.geometry.Vectors;
import dev.footwork.level.Level;
import dev.footwork.level.LevelCollider;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Moves bodies of one shape through one level. It holds scratch space, so each thread needs its own. */
public final class Mover {
    private final Hull hull;
    private final GroundFinder ground;
    private final GroundMove groundMove;
    private final AirMove airMove;
    private final Rescue rescue;
    private final PlatformMove platforms;
    private final Senses senses;
    private final MoveReport report = new MoveReport();
    private final Vector3d stride = new Vector3d();

    public Mover(Level level, BodyShape shape) {
        hull = new Hull(level, shape);
        TreadFinder treads = new TreadFinder(hull);
        ground = new GroundFinder(hull, treads);
        groundMove = new GroundMove(hull, treads, ground);
        airMove = new AirMove(hull, ground);
        rescue = new Rescue(hull);
        platforms = new PlatformMove(hull, ground, groundMove);
        senses = new Senses(hull);
    }

    /** What bodies collide with. The caller sets the time of its moving solids. */
    public LevelCollider solids() {
        return hull.collider;
    }

    public PlatformMove platforms() {
        return platforms;
    }

    public Senses senses() {
        return senses;
    }

    /** How many surfaces were ignored since the last call, because too many were met at once. It should be 0. */
    public int takeDroppedSurfaces() {
        int dropped = hull.droppedSurfaces;
        hull.droppedSurfaces = 0;
        return dropped;
    }

    /** Moves a body that has just been put somewhere out of anything that it is in, and finds what holds it. */
    public void place(Body body, Vector3dc heading) {
        if (!rescue.isFree(body)) {
            rescue.moveOut(body, heading);
        }
        body.foothold.set(body.feet);
        if (!ground.standOnContact(body)) {
            ground.slideOrFall(body);
        }
    }

    /**
     * Walks a grounded body by {@code travel}, as seen from above, and turns its velocity along the ground that it
     * reaches. A long walk is cut into strides, so that a fast body meets every stair as a slow one does.
     */
    public MoveReport walk(Body body, Vector3dc travel) {
        report.clear();
        double length = Vectors.flatten(stride.set(travel), body.up).length();
        int strides = Math.max(1, (int) Math.ceil(length / hull.shape.outerRadius()));
        stride.div(strides);
        for (int i = 0; i < strides; i++) {
            if (body.isGrounded()) {
                groundMove.stride(body, stride, report);
            } else {
                airMove.fly(body, stride, false, report);
                deflect(body);
            }
        }
        return report;
    }

    /**
     * Flies a body by {@code travel}, stopping early at a ceiling if it is {@code rising} and on ground if it is not.
     * The velocity is left alone, since only the caller knows what it was at that moment; see {@link #deflect}.
     */
    public MoveReport fly(Body body, Vector3dc travel, boolean rising) {
        report.clear();
        airMove.fly(body, travel, rising, report);
        return report;
    }

    /** Takes from the body's velocity what the walls and the ceiling of the latest flight stop. */
    public void deflect(Body body) {
        airMove.deflect(body.velocity, body.up);
        if (report.hitCeiling()) {
            body.setVerticalVelocity(Math.min(0, body.verticalVelocity()));
        }
    }

    /** Whether the lower sphere, swept down, meets a surface within {@code reach} metres. */
    public boolean hasSurfaceBelow(Body body, double reach) {
        return hull.hasSurfaceBelow(body, reach);
    }

    /** Whether a sphere whose lowest point is {@code reach} metres under the feet touches a solid. */
    public boolean overlapsBelow(Body body, double radius, double reach) {
        return hull.overlapsBelow(body, radius, reach);
    }
}
