package dev.footwork.level;

import dev.footwork.geometry.Progress;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3dc;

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
        LadderSurvey survey = new LadderSurvey(new LevelCollider(geometry), gravity);
        ladders = Volume.joinStacks(volumesOf(features, Volume.Kind.LADDER).toList()).stream()
                .map(survey::ladderOf)
                .toList();
        lowestAltitude = features.volumes().stream()
                .mapToDouble(volume ->
                        gravity.altitude(volume.centre()) - volume.halfSize().length())
                .reduce(geometry.lowestAltitude(gravity), Math::min);
        fallAltitude = findFallAltitude();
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

    public boolean hasFallenOff(Vector3dc position) {
        return gravity.altitude(position) < fallAltitude;
    }
}
