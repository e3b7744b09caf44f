package dev.footwork.workbench.model.blocks;

import dev.footwork.files.Places;
import dev.footwork.level.Block;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Range;
import java.util.OptionalInt;
import org.joml.Vector3d;

/** One of the numbers by which a block can be typed. */
public enum Measure {
    WIDTH("Width", "The width, from side to side, in metres"),
    HEIGHT("Height", "The height in metres"),
    DEPTH("Depth", "The depth in metres, from front to back, which is the way that ramps and stairs rise"),
    X("X", "Where the middle of its bottom is along the level's X axis, in metres"),
    Y("Y", "Where the middle of its bottom is along the level's Y axis, in metres"),
    Z("Z", "Where the middle of its bottom is along the level's Z axis, in metres"),
    TURN("Turn", "How far it is turned to the left, in degrees"),
    STEPS("Steps", "How many steps there are. Leave it empty for steps of about 0.2 m.");

    /** In metres. */
    static final Range SIZE = new Range(0.01, 1000);

    /** A block of any size whose foot is in this range lies within the bounds of a level. */
    static final Range PLACE =
            new Range(Places.COORDINATE.min() + 2 * SIZE.max(), Places.COORDINATE.max() - 2 * SIZE.max());

    /** Values are shown to one part in this many of a metre or a degree, so that they fit their fields. */
    private static final double PARTS_OF_A_METRE = 100;

    private static final double PARTS_OF_A_DEGREE = 10;

    public final String label;
    public final String meaning;

    Measure(String label, String meaning) {
        this.label = label;
        this.meaning = meaning;
    }

    /** The sizes go by their initials, which leaves room for all the fields in a small window. */
    public String shortLabel() {
        return this == WIDTH || this == HEIGHT || this == DEPTH ? label.substring(0, 1) : label;
    }

    public boolean appliesTo(Block block) {
        return this != STEPS || block.shape() == Block.Shape.STAIRS;
    }

    public String textOf(Block block) {
        double value = switch (this) {
            case WIDTH, HEIGHT, DEPTH -> block.size().get(axis());
            case X, Y, Z -> Stand.of(block).foot().get(axis());
            case TURN -> Stand.of(block).yaw();
            case STEPS -> block.stepCount();
        };
        double parts = this == TURN ? PARTS_OF_A_DEGREE : PARTS_OF_A_METRE;
        return Decimals.shortest(Math.rint(value * parts) / parts);
    }

    /** The block with a typed value. A change of size leaves its foot where it was. */
    public Block typed(Block block, String text) throws InvalidSettingException {
        Stand stand = Stand.of(block);
        return switch (this) {
            case WIDTH, HEIGHT, DEPTH ->
                stand.carry(block, new Vector3d(block.size()).setComponent(axis(), SIZE.parse(label, text)));
            case X, Y, Z -> {
                Vector3d foot = new Vector3d(stand.foot()).setComponent(axis(), PLACE.parse(label, text));
                yield new Stand(foot, stand.up(), stand.ahead()).carry(block, block.size());
            }
            case TURN -> stand.facing(Places.DEGREES.parse(label, text)).carry(block, block.size());
            case STEPS -> new Block(block.shape(), block.size(), block.position(), block.rotation(), steps(text));
        };
    }

    private OptionalInt steps(String text) throws InvalidSettingException {
        return text.isBlank()
                ? OptionalInt.empty()
                : OptionalInt.of((int) Math.rint(new Range(1, Block.MOST_STEPS).parse(label, text)));
    }

    private int axis() {
        return switch (this) {
            case WIDTH, X -> 0;
            case HEIGHT, Y -> 1;
            default -> 2;
        };
    }
}
