package dev.footwork.level;

import dev.footwork.geometry.Contact;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A ladder volume, with the directions in which it is climbed. The directions have unit length.
 *
 * @param rise the direction up along the rails
 * @param toward the direction from the climber to the rungs. A ladder with no wall can be climbed from both sides.
 * @param halfSize half of the size across the rungs, along the rails, and along {@code toward}
 * @param wall the distance in metres from the centre along {@code toward} to the ladder's wall, if it has one
 * @param topOut how many metres below the top a climber may start to move past the rungs. Lower down, there may be
 *     nothing behind them to stand on.
 */
public record Ladder(
        Vector3dc centre, Vector3dc rise, Vector3dc toward, Vector3dc halfSize, OptionalDouble wall, double topOut) {
    /** A wall may be this far outside the volume, in metres. */
    private static final double WALL_REACH = 0.5;

    /** Rays start this many metres from the centre, because the centre may lie exactly on the wall's surface. */
    private static final double OFF_CENTRE = 0.005;

    /**
     * The heights at which to look for the wall, from -1 at the foot to 1 at the top. Several are near the top, because
     * the wall may be only the edge of a floor slab.
     */
    private static final double[] HEIGHTS = {0, 0.5, 0.8, 0.97};

    /** The ladder faces the wall beside it. With several walls or none, it faces along the volume's thinnest side. */
    static Ladder of(Volume volume, LevelCollider solids, GravityField gravity) {
        Vector3d rise = volume.axis(1);
        rise.mul(Math.copySign(1, rise.dot(gravity.up(volume.centre(), new Vector3d()))));
        int thin = volume.halfSize().x() < volume.halfSize().z() ? 0 : 2;
        List<Ladder> ways = Stream.of(thin, 2 - thin)
                .flatMap(axis -> Stream.of(-1, 1).map(sign -> facing(volume, rise, axis, sign)))
                .toList();
        return ways.stream()
                .map(way -> way.againstWall(solids))
                .filter(way -> way.wall.isPresent())
                .min(Comparator.comparingDouble(way -> Math.max(way.rungs(), way.halfDepth())))
                .orElse(ways.get(0));
    }

    private static Ladder facing(Volume volume, Vector3dc rise, int axis, int sign) {
        Vector3dc half = volume.halfSize();
        Vector3d size = new Vector3d(half.get(2 - axis), half.y(), half.get(axis));
        return new Ladder(volume.centre(), rise, volume.axis(axis).mul(sign), size, OptionalDouble.empty(), 0);
    }

    private Ladder againstWall(LevelCollider solids) {

        for (double height : HEIGHTS) {
            double distance = distanceToWall(solids, centre.fma(height * halfSize.y(), rise, new Vector3d()));
            if (Double.isFinite(distance)) {
                return new Ladder(
                        centre, rise, toward, halfSize, OptionalDouble.of(distance), (1 - height) * halfSize.y());
            }
        }
        return this;
    }

    private double distanceToWall(LevelCollider solids, Vector3dc from) {
        Vector3d ahead = from.fma(OFF_CENTRE, toward, new Vector3d());
        if (solids.contains(ahead) && !solids.contains(from.fma(-OFF_CENTRE, toward, new Vector3d()))) {
            return 0;
        }
        double reach = halfDepth() + WALL_REACH;
        return OFF_CENTRE + reach * solids.raycast(ahead, toward.mul(reach, new Vector3d()), new Contact());
    }

    public double halfWidth() {
        return halfSize.x();
    }

    public double length() {
        return 2 * halfSize.y();
    }

    public double halfDepth() {
        return halfSize.z();
    }

    /** Metres from the centre along {@code toward} to the rungs. */
    public double rungs() {
        return wall.orElse(0);
    }
}
