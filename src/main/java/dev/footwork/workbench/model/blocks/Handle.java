package dev.footwork.workbench.model.blocks;

import dev.footwork.level.Block;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A place by which a block can be dragged. */
public enum Handle {
    TOP(0, 1, 0),
    FRONT(0, 0, 1),
    LEFT(-1, 0, 0),
    RIGHT(1, 0, 0),
    BACK(0, 0, -1),
    LIFT(0, 1, 0),
    TURN(1, 0, 1),
    /** Any point of the block itself, by which it slides. */
    BODY(0, 0, 0);

    private final Vector3dc outward;

    Handle(int x, int y, int z) {
        outward = new Vector3d(x, y, z);
    }

    /** Those that size a block lie along its bottom edges and on its highest part, which every shape has. */
    public Vector3d placeOn(Block block) {
        Vector3d halves = new Vector3d(outward);
        if (halves.y == 0) {
            halves.y = -1;
        } else if (block.shape() != Block.Shape.BOX) {
            halves.z = -1;
        }
        return block.pose().toLevel(halves.mul(block.size()).div(2));
    }

    /** The direction in the level in which it is pulled out. */
    Vector3d directionOn(Block block) {
        return block.pose().directionToLevel(new Vector3d(outward));
    }

    /** Which of the block's three sizes it changes. */
    int axis() {
        return outward.maxComponent();
    }

    /** What a drag of it has made of a block, for the label beside the pointer. */
    public String describe(Block block) {
        return switch (this) {
            case TURN -> Measure.TURN.textOf(block) + "°";
            case LIFT, BODY ->
                "X %s   Y %s   Z %s"
                        .formatted(Measure.X.textOf(block), Measure.Y.textOf(block), Measure.Z.textOf(block));
            default ->
                "%s × %s m, %s m high"
                        .formatted(
                                Measure.WIDTH.textOf(block), Measure.DEPTH.textOf(block), Measure.HEIGHT.textOf(block));
        };
    }
}
