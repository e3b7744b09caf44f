package dev.footwork.level;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Pose;
import java.util.OptionalInt;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A simple solid that is kept as its numbers, so that it can be edited. They mean what they do in a level file.
 *
 * @param size its width, height and depth in metres
 * @param position its centre
 * @param rotation degrees about X, then Y, then Z
 * @param steps how many steps stairs have, unless that follows from their height
 */
public record Block(Shape shape, Vector3dc size, Vector3dc position, Vector3dc rotation, OptionalInt steps) {
    /** All of a level's blocks are made ready for collision again when one moves, so there may be only so many. */
    public static final int MOST_IN_A_LEVEL = 1000;

    public static final int MOST_STEPS = 1000;

    /** Stairs with no count of steps get about this rise, in metres. */
    private static final double USUAL_RISE = 0.2;

    /** Ramps and stairs rise toward their own -Z. */
    public enum Shape {
        BOX,
        RAMP,
        STAIRS
    }

    public Block {
        size = new Vector3d(size);
        position = new Vector3d(position);
        rotation = new Vector3d(rotation);
    }

    /** The number of steps that suits stairs of a height in metres. */
    public static int usualSteps(double height) {
        return (int) Math.max(1, Math.min(MOST_STEPS, Math.rint(height / USUAL_RISE)));
    }

    public int stepCount() {
        return steps.orElse(usualSteps(size.y()));
    }

    /** The steepness of a ramp of this size, in degrees. */
    public double slope() {
        return Angles.atan2(size.y(), size.z());
    }

    public Pose pose() {
        return Pose.of(position, rotation);
    }

    public Solid solid() {
        Vector3d least = size.mul(-0.5, new Vector3d());
        Vector3d greatest = size.mul(0.5, new Vector3d());
        Mesh mesh = switch (shape) {
            case BOX -> Shapes.box(least, greatest);
            case RAMP -> Shapes.ramp(least, greatest);
            case STAIRS -> Shapes.stairs(least, greatest, stepCount());
        };
        Solid.Role role = shape == Shape.STAIRS ? new Solid.Step(size.y() / stepCount()) : Solid.Scenery.TERRAIN;
        return new Solid(mesh.placed(pose().matrix()), role, true);
    }
}
