package dev.footwork.workbench.model.blocks;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.Block;
import dev.footwork.level.GravityField;
import dev.footwork.level.Spawn;
import java.util.Optional;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * One drag of a block. Each place of the pointer is measured from the start, so rounding never builds up.
 *
 * @param block the block as it was at the start
 * @param grip the point of it that was taken hold of
 * @param start the pointer at the start
 */
public record Drag(Block block, Handle handle, Vector3dc grip, Sight start, GravityField gravity) {
    /** A camera that looks down by less than this sine, as the side view does, slides a block only across the view. */
    private static final double LEVEL_VIEW = 0.12;

    /** The block for a place of the pointer. It is empty where the pointer gives no answer, as in the sky. */
    public Optional<Block> to(Sight now, Snap snap) {
        return switch (handle) {
            case BODY -> sweep(now).map(moved -> slid(moved, snap));
            case TURN -> sweep(now).map(moved -> turned(moved, snap));
            case LIFT -> pull(now).map(metres -> lifted(snap.length(metres)));
            default -> pull(now).map(metres -> sized(metres, snap));
        };
    }

    /** How many metres the pointer has gone in the handle's direction. */
    private Optional<Double> pull(Sight now) {
        Vector3d axis = handle.directionOn(block);
        return start.along(grip, axis).flatMap(from -> now.along(grip, axis).map(to -> to - from));
    }

    /** How far the pointer has gone at the grip's own height. */
    private Optional<Vector3d> sweep(Sight now) {
        Vector3dc up = up();
        Vector3dc normal = Math.abs(start.direction().dot(up)) < LEVEL_VIEW ? start.direction() : up;
        return start.meet(grip, normal)
                .flatMap(from -> now.meet(grip, normal).map(to -> Vectors.flatten(to.sub(from), up)));
    }

    private Vector3d up() {
        return gravity.up(block.position(), new Vector3d());
    }

    /** The opposite face stays where it is. */
    private Block sized(double metres, Snap snap) {
        double old = block.size().get(handle.axis());
        double length = Measure.SIZE.clamp(Math.max(snap.metres, snap.length(old + metres)));
        return Stand.of(block)
                .shifted(handle == Handle.TOP ? 0 : (length - old) / 2, handle.directionOn(block))
                .carry(block, new Vector3d(block.size()).setComponent(handle.axis(), length));
    }

    private Block lifted(double metres) {
        return Stand.of(block).shifted(metres, handle.directionOn(block)).carry(block, block.size());
    }

    private Block turned(Vector3dc moved, Snap snap) {
        Stand stand = Stand.of(block);
        Vector3d from = Vectors.flatten(grip.sub(stand.foot(), new Vector3d()), stand.up());
        Vector3d to = from.add(moved, new Vector3d());
        double degrees = Angles.atan2(from.cross(to, new Vector3d()).dot(stand.up()), from.dot(to));
        return stand.facing(Snap.toMultiple(stand.yaw() + degrees, snap.degrees))
                .carry(block, block.size());
    }

    /** It goes by whole steps along its own sides, so a block that was flush with a wall can stay so. */
    private Block slid(Vector3dc moved, Snap snap) {
        Stand stand = Stand.of(block);
        Vector3d up = up();
        Vector3d ahead = new Spawn(
                        stand.foot(),
                        Spawn.facing(stand.foot(), stand.ahead(), up).yaw())
                .heading(up);
        Vector3d right = ahead.cross(up, new Vector3d());
        Vector3d centre = new Vector3d(block.position())
                .fma(snap.length(moved.dot(ahead)), ahead)
                .fma(snap.length(moved.dot(right)), right);
        // Where the ground curves, the block keeps its altitude and leans with gravity.
        Vector3d upThere = gravity.up(centre, new Vector3d());
        centre.fma(gravity.altitude(block.position()) - gravity.altitude(centre), upThere);
        Quaterniond lean = new Quaterniond().rotationTo(up, upThere);
        Vector3d ownUp = lean.transform(stand.up(), new Vector3d());
        return new Stand(centre.fma(-block.size().y() / 2, ownUp), ownUp, lean.transform(stand.ahead(), new Vector3d()))
                .carry(block, block.size());
    }
}
