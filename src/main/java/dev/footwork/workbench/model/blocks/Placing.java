package dev.footwork.workbench.model.blocks;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Contact;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.Block;
import dev.footwork.level.GravityField;
import dev.footwork.level.Level;
import dev.footwork.level.LevelCollider;
import dev.footwork.level.Spawn;
import dev.footwork.level.UniformGravity;
import java.util.OptionalInt;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Stands a new block at a point of a level. */
public final class Placing {
    /** A surface that is steeper than this many degrees is a wall, and a block stands against it. */
    private static final double STEEPEST_GROUND = 60;

    /** A block against a wall goes down by up to this many metres to find the ground. */
    private static final double LONGEST_DROP = 3;

    /** On a level's own grid, a block faces along one of its axes. */
    private static final double QUARTER_TURN = 90;

    private final Level level;
    private final Block model;

    public Placing(Level level, Block.Shape shape) {
        this.level = level;
        Vector3d size = switch (shape) {
            case BOX -> new Vector3d(2, 1, 2);
            case RAMP -> new Vector3d(2, 1, 3);
            case STAIRS -> new Vector3d(2, 1, 2);
        };
        model = new Block(shape, size, Vectors.ZERO, Vectors.ZERO, OptionalInt.empty());
    }

    /** The block for a click on a surface with the given normal, by a camera that looks along {@code view}. */
    public Block at(Vector3dc point, Vector3dc normal, Vector3dc view) {
        Vector3d up = new Spawn(point, 0, normal).up(level.gravity(), new Vector3d());
        double facing = normal.dot(up);
        Stand stand;
        if (Math.abs(facing) < Angles.cos(STEEPEST_GROUND)) {
            stand = againstWall(point, normal, up);
        } else {
            Stand clicked = awayFromCamera(onGrid(point, normal, up), up, view);
            stand = clicked.shifted(
                    facing > 0
                            ? -gapUnderCorners(clicked, normal)
                            : -model.size().y(),
                    up);
        }
        return stand.carry(model, model.size());
    }

    private boolean isFlat() {
        return level.gravity() instanceof UniformGravity;
    }

    /** The nearest point of the grid in the plane of the ground. Curved ground has no grid. */
    private Vector3d onGrid(Vector3dc point, Vector3dc normal, Vector3dc up) {
        Vector3d step = new Vector3d();
        for (int axis = 0; isFlat() && axis < 3; axis++) {
            step.setComponent(axis, Snap.COARSE.length(point.get(axis)) - point.get(axis));
        }
        return Vectors.lift(step, normal, up).add(point);
    }

    private Stand awayFromCamera(Vector3dc foot, Vector3dc up, Vector3dc view) {
        Stand exact = new Stand(foot, up, view);
        return exact.facing(Snap.toMultiple(exact.yaw(), isFlat() ? QUARTER_TURN : Snap.COARSE.degrees));
    }

    private Stand againstWall(Vector3dc point, Vector3dc normal, Vector3dc up) {
        Vector3d out = Vectors.resize(Vectors.flatten(new Vector3d(normal), up), 1);
        Stand hanging = new Stand(point, up, out.negate(new Vector3d()))
                .shifted(model.size().z() / 2, out);
        double drop = new LevelCollider(level)
                .at(0)
                .pick(hanging.foot(), up.negate(new Vector3d()), LONGEST_DROP)
                .filter(ground -> ground.platform == Contact.FIXED)
                .map(ground -> ground.point.distance(hanging.foot()))
                .orElse(model.size().y());
        return hanging.shifted(-drop, up);
    }

    /** How far the ground slopes or curves away under the corners. The block sinks by that, so that none floats. */
    private double gapUnderCorners(Stand stand, Vector3dc normal) {
        GravityField gravity = level.gravity();
        // An altitude may have no sign, so it is read clear of the ground.
        Vector3d top = stand.foot().fma(model.size().y(), stand.up(), new Vector3d());
        double gap = 0;
        for (int corner = 0; corner < 4; corner++) {
            Vector3d offset = stand.right()
                    .mul((corner % 2 - 0.5) * model.size().x())
                    .fma((corner < 2 ? 0.5 : -0.5) * model.size().z(), stand.ahead());
            double slope = offset.dot(normal) / stand.up().dot(normal);
            gap = Math.max(gap, slope + gravity.altitude(offset.add(top)) - gravity.altitude(top));
        }
        return gap;
    }
}
