package dev.footwork.level;

import dev.footwork.geometry.Collider;
import dev.footwork.geometry.Contact;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.Ladder.Ledge;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Makes a ladder of a volume, by looking around it for its wall and for the ledge that it leads to. */
final class LadderSurvey {
    /** A wall may be this far outside the volume, in metres. */
    private static final double WALL_REACH = 0.5;

    /** Rays start this many metres from the centre, because the centre may lie exactly on the wall's surface. */
    private static final double OFF_CENTRE = 0.005;

    /**
     * The heights at which to look for the wall, from -1 at the foot to 1 at the top. Several are near the top, because
     * the wall may be only the edge of a floor slab.
     */
    private static final double[] HEIGHTS = {0, 0.5, 0.8, 0.97};

    /** Rails within half a degree of up are upright. This is that angle's cosine. */
    private static final double UPRIGHT = 0.99996;

    /** Rails that are flatter than 60 degrees from up lead along, and not up to a ledge. */
    private static final double FLATTEST = 0.49;

    /** A wall whose normal is within a degree of the ladder's runs along the rails. This is that angle's cosine. */
    private static final double PARALLEL = 0.9998;

    /** A ledge may be this many metres above or below the top. It is looked for one metre at a time. */
    private static final int LEDGE_REACH = 2;

    /** How far behind the rungs to look for a ledge, in metres. */
    private static final double[] LEDGE_DEPTHS = {0.05, 0.25, 0.5};

    /** A ledge this near to the top is at the top, and rays pass this far over it, in metres. */
    private static final double FLUSH = 0.01;

    /** A ledge has this many metres of room behind its edge. A mere sill has not. */
    private static final double STANDING_ROOM = 0.4;

    /** With no wall along the rails to press on, a climber makes for the ledge from this many metres under it. */
    private static final double LEDGE_LEAD = 0.3;

    private final LevelCollider solids;
    private final GravityField gravity;
    private final Contact hit = new Contact();

    LadderSurvey(LevelCollider solids, GravityField gravity) {
        this.solids = solids;
        this.gravity = gravity;
    }

    /**
     * The ladder faces the wall beside it, or failing that a ledge. With several walls or none, it faces along the
     * volume's thinnest side.
     */
    Ladder ladderOf(Volume volume) {
        int thin = volume.halfSize().x() < volume.halfSize().z() ? 0 : 2;
        List<Ladder> ways = Stream.of(thin, 2 - thin)
                .flatMap(axis -> Stream.of(-1, 1).map(sign -> facing(volume, axis, sign)))
                .toList();
        return ways.stream()
                .flatMap(way -> againstWall(way).stream())
                .min(Comparator.comparingDouble(LadderSurvey::remoteness))
                .or(() -> againstLedge(ways.get(0)))
                .or(() -> againstLedge(ways.get(1)))
                .orElse(ways.get(0));
    }

    /** Walls inside the volume are equally near. Of those that cover its centre, the least sunk is the nearest. */
    private static double remoteness(Ladder way) {
        return Math.max(way.rungs(), way.halfDepth()) + Math.max(0, -way.rungs());
    }

    private Ladder facing(Volume volume, int axis, int sign) {
        Vector3dc half = volume.halfSize();
        Vector3d rise = volume.axis(1);
        rise.mul(Math.copySign(1, rise.dot(gravity.up(volume.centre(), new Vector3d()))));
        Vector3d up = gravity.up(volume.centre().fma(half.y(), rise), new Vector3d());
        double cosine = rise.dot(up);
        Vector3d plumb = cosine < UPRIGHT && cosine > FLATTEST ? up.div(cosine) : rise;
        Vector3d size = new Vector3d(half.get(2 - axis), half.y(), half.get(axis));
        return new Ladder(
                volume.centre(),
                rise,
                volume.axis(axis).mul(sign),
                plumb,
                size,
                OptionalDouble.empty(),
                0,
                new Ledge(0, 0));
    }

    private Optional<Ladder> againstWall(Ladder way) {
        for (double height : HEIGHTS) {
            double distance = distanceToWall(way, onRails(way, height * way.length() / 2));
            if (Double.isFinite(distance)) {
                boolean standsOff = way.leans() && Math.abs(hit.normal.dot(way.toward())) < PARALLEL;
                double rungs = standsOff ? Math.min(distance, way.halfDepth()) : distance;
                Ledge ledge = ledgeBehind(way, rungs)
                        .map(found -> standsOff ? found : new Ledge(found.over(), rungs))
                        .orElse(new Ledge(0, rungs));
                double topOut = standsOff ? topOutFor(ledge) : (1 - height) * (way.length() / 2);
                return Optional.of(way.against(rungs, topOut, ledge));
            }
        }
        return Optional.empty();
    }

    /** An upright ladder that ends just at its ledge needs no help, and keeps both of its sides. */
    private Optional<Ladder> againstLedge(Ladder way) {
        return ledgeBehind(way, way.halfDepth())
                .filter(ledge -> ledge.over() != 0 || way.leans())
                .map(ledge -> way.against(0, topOutFor(ledge), ledge));
    }

    private static double topOutFor(Ledge ledge) {
        return Math.max(0, LEDGE_LEAD - ledge.over());
    }

    /** It is negative where the wall covers the centre. The wall is left in {@link #hit}. */
    private double distanceToWall(Ladder way, Vector3dc from) {
        Vector3d ahead = from.fma(OFF_CENTRE, way.toward(), new Vector3d());
        if (!solids.contains(ahead)) {
            return OFF_CENTRE + cast(ahead, way.toward(), way.halfDepth() + WALL_REACH);
        }
        Vector3d front = from.fma(-way.halfDepth(), way.toward(), new Vector3d());
        double distance = cast(front, way.toward(), way.halfDepth() + OFF_CENTRE) - way.halfDepth();
        if (!solids.contains(from.fma(-OFF_CENTRE, way.toward(), new Vector3d()))) {
            return 0;
        }
        return solids.contains(front) ? Collider.MISS : distance;
    }

    /** The ledge that is nearest to the top. */
    private Optional<Ledge> ledgeBehind(Ladder way, double rungs) {
        List<Ledge> ledges = new ArrayList<>();
        for (double depth : LEDGE_DEPTHS) {
            for (int start = LEDGE_REACH; start > -LEDGE_REACH; start--) {
                Vector3d from = onRails(way, way.length() / 2 + start + FLUSH).fma(rungs + depth, way.toward());
                if (cast(from, way.rise().negate(new Vector3d()), 1) != Collider.MISS) {
                    ledgeAt(way, new Vector3d(hit.point), rungs + depth).ifPresent(ledges::add);
                }
            }
        }
        return ledges.stream()
                .filter(ledge -> ledge.over() > -way.length() / 2)
                .min(Comparator.comparingDouble(ledge -> Math.abs(ledge.over())));
    }

    /** A spot is on a ledge if a climber could get to it and stand there. It may be only a seam inside a wall. */
    private Optional<Ledge> ledgeAt(Ladder way, Vector3dc spot, double depth) {
        Vector3d up = way.plumb().normalize(new Vector3d());
        Vector3d inward = Vectors.resize(Vectors.flatten(new Vector3d(way.toward()), up), 1);
        double approach =
                depth + way.halfDepth() + LEDGE_REACH * Math.abs(way.toward().dot(up));
        Vector3d outside = spot.fma(-approach, inward, new Vector3d());
        if (cast(outside.fma(FLUSH, up, new Vector3d()), inward, approach) != Collider.MISS
                || cast(spot.fma(FLUSH, up, new Vector3d()), inward.add(up, new Vector3d()), STANDING_ROOM)
                        != Collider.MISS) {
            return Optional.empty();
        }
        double toEdge = Math.min(approach, cast(outside.fma(-FLUSH, up, new Vector3d()), inward, approach));
        Vector3d edge = outside.fma(toEdge, inward).sub(way.centre());
        double over = edge.dot(way.plumb()) - way.length() / 2;
        return Optional.of(new Ledge(Math.abs(over) > FLUSH ? over : 0, edge.dot(way.toward())));
    }

    private static Vector3d onRails(Ladder way, double overCentre) {
        return way.centre().fma(overCentre, way.rise(), new Vector3d());
    }

    /** How many lengths of the direction it is to the first surface. That is infinite if none is within reach. */
    private double cast(Vector3dc from, Vector3dc direction, double reach) {
        return reach * solids.raycast(from, direction.mul(reach, new Vector3d()), hit);
    }
}
