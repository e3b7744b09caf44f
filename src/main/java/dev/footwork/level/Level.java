package dev.footwork.level;

import dev.footwork.geometry.Progress;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** An immutable level, which any number of motors may share. */
public final class Level {
    /** A character this many metres under the lowest solid or volume has fallen off. */
    private static final double FALL_MARGIN = 10;

    private final String name;
    private final Spawn spawn;
    private final GravityField gravity;
    private final Geometry geometry;
    private final Features features;
    private final List<Volume> waters;
    private final List<Ladder> ladders;
    private final double lowestAltitude;
    private final double fallAltitude;
    private final List<Block> blocks;

    /** The level that the blocks are laid over, or null if there are none. */
    private final @Nullable Level bare;

    public Level(String name, Spawn spawn, GravityField gravity, List<Solid> solids, Features features) {
        this(name, spawn, gravity, Geometry.of(solids, Progress.UNWATCHED), features);
    }

    public Level(String name, Spawn spawn, GravityField gravity, Geometry geometry, Features features) {
        this.name = name;
        this.spawn = spawn;
        this.gravity = gravity;
        this.geometry = geometry;
        this.features = features;
        waters = volumesOf(features, Volume.Kind.WATER).toList();
        ladders = findLadders();
        lowestAltitude = features.volumes().stream()
                .mapToDouble(volume ->
                        gravity.altitude(volume.centre()) - volume.halfSize().length())
                .reduce(geometry.lowestAltitude(gravity), Math::min);
        fallAltitude = findFallAltitude();
        blocks = List.of();
        bare = null;
    }

    private Level(Level other, Spawn spawn) {
        this.spawn = spawn;
        name = other.name;
        gravity = other.gravity;
        geometry = other.geometry;
        features = other.features;
        waters = other.waters;
        ladders = other.ladders;
        lowestAltitude = other.lowestAltitude;
        fallAltitude = findFallAltitude();
        blocks = other.blocks;
        bare = other.bare == null ? null : other.bare.startingAt(spawn);
    }

    private Level(Level bare, List<Block> blocks) {
        this.bare = bare;
        this.blocks = List.copyOf(blocks);
        Geometry added = Geometry.of(blocks.stream().map(Block::solid).toList(), Progress.UNWATCHED);
        name = bare.name;
        spawn = bare.spawn;
        gravity = bare.gravity;
        geometry = bare.geometry.plus(added);
        features = bare.features;
        waters = bare.waters;
        ladders = findLadders();
        lowestAltitude = Math.min(bare.lowestAltitude, added.lowestAltitude(gravity));
        fallAltitude = findFallAltitude();
    }

    private List<Ladder> findLadders() {
        LadderSurvey survey = new LadderSurvey(new LevelCollider(geometry), gravity);
        return Volume.joinStacks(volumesOf(features, Volume.Kind.LADDER).toList()).stream()
                .map(survey::ladderOf)
                .toList();
    }

    private double findFallAltitude() {
        return Math.min(lowestAltitude, gravity.altitude(spawn.position())) - FALL_MARGIN;
    }

    private static Stream<Volume> volumesOf(Features features, Volume.Kind kind) {
        return features.volumes().stream().filter(volume -> volume.kind() == kind);
    }

    /** The same level with another spawn. It shares the geometry, and so costs nothing. */
    public Level startingAt(Spawn moved) {
        return new Level(this, moved);
    }

    /** The same level with these blocks in place of its own. The cost depends on the blocks alone. */
    public Level withBlocks(List<Block> laid) {
        if (laid.equals(blocks)) {
            return this;
        }
        return laid.isEmpty() ? bare() : new Level(bare(), laid);
    }

    /** The level without its blocks. */
    public Level bare() {
        return bare == null ? this : bare;
    }

    public List<Block> blocks() {
        return blocks;
    }

    public Features features() {
        return features;
    }

    public String name() {
        return name;
    }

    public Spawn spawn() {
        return spawn;
    }

    public GravityField gravity() {
        return gravity;
    }

    public Geometry geometry() {
        return geometry;
    }

    public List<Sign> signs() {
        return features.signs();
    }

    public List<Landmark> stations() {
        return features.stations();
    }

    public List<Volume> volumes() {
        return features.volumes();
    }

    public List<Volume> waters() {
        return waters;
    }

    /** Volumes that are stacked in a line make one ladder. */
    public List<Ladder> ladders() {
        return ladders;
    }

    /** A character under this altitude has fallen off. */
    public double fallAltitude() {
        return fallAltitude;
    }

    /** Whether a point is under every solid and every volume, so that nothing can catch a fall from there. */
    public boolean isBelowEverything(Vector3dc position) {
        return gravity.altitude(position) < lowestAltitude;
    }

    public boolean hasFallenOff(Vector3dc position) {
        return gravity.altitude(position) < fallAltitude;
    }
}
