package dev.footwork.mover;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Collider;
import dev.footwork.geometry.Contact;
import dev.footwork.geometry.Extent;
import dev.footwork.geometry.Interior;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.level.UniformGravity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds places in a level where a body can stand. It holds scratch space, so each thread needs its own. */
public final class SpawnFinder {
    /** How many places on walkable ground are tried. */
    private static final int SAMPLES = 400;

    /** A body is dropped on to a place from this far over it, in metres. */
    private static final double DROP = 0.4;

    /** A good place has this much room over the head, and ground this far all round, in metres. */
    private static final double HEADROOM = 1;

    private static final double ELBOW_ROOM = 1.5;
    private static final int COMPASS_POINTS = 8;

    /** What each fault of a place costs, against 1 for being a whole level's width from its middle. */
    private static final double COST_OF_BEING_INSIDE = 8;

    private static final double COST_OF_A_LOW_ROOF = 1;
    private static final double COST_OF_NO_ELBOW_ROOM = 2;
    private static final double COST_OF_A_DEGREE = 0.01;

    /** What the surroundings cost where a straight edge or a wall runs by: three of the eight ways are shut. */
    private static final double COST_OF_AN_EDGE = COST_OF_NO_ELBOW_ROOM * 3 / COMPASS_POINTS;

    /** For being a whole level's height over its lowest point. It keeps the spawn off the roofs. */
    private static final double COST_OF_HEIGHT = 1;

    /** A good place has ground at each of these distances all round, in metres. */
    private static final List<Double> FOOTING_RINGS = List.of(0.1, 0.2, 0.35, 0.5);

    private static final int POINTS_OF_A_RING = 16;

    /** For having a drop within those rings, and on top of that for having no ground at any of their points. */
    private static final double COST_OF_A_BRINK = 2;

    private static final double COST_OF_NO_FOOTING = 4;

    private final Level level;
    private final Hull hull;
    private final Interior interior;

    public SpawnFinder(Level level, BodyShape shape) {
        this.level = level;
        hull = new Hull(level, shape);
        interior = new Interior(level.geometry().tree());
    }

    /** The origin if there is open ground at it, since levels are built around it; or else the best of many places. */
    public Optional<Spawn> find() {
        Extent extent = level.geometry().extent();
        return standAt(Vectors.ZERO, UniformGravity.Y_UP.direction(), 0)
                .filter(origin -> !isInside(bodyAt(origin)) && costOfSurroundings(origin) < COST_OF_AN_EDGE)
                .filter(origin -> shareOverADrop(origin) == 0)
                .or(() -> samples().stream()
                        .map(spawn -> Map.entry(spawn, cost(spawn, extent)))
                        .min(Map.Entry.comparingByValue())
                        .map(Map.Entry::getKey));
    }

    /**
     * Stands the body at a point of a surface, on the given side of it. It is empty where that is too steep, or there
     * is no room. The spawn is on the surface itself, so that a body of any size settles on to it.
     */
    public Optional<Spawn> standAt(Vector3dc point, Vector3dc side, double levelTime) {
        hull.collider.at(levelTime);
        Body body = bodyAt(new Spawn(point, 0, side));
        // Under a roof that is too low for the whole drop, the body starts nearer to the ground.
        for (double lift = DROP; lift > Hull.TOUCH; lift /= 4) {
            point.fma(lift, body.up, body.feet);
            if (!Hull.overlaps(hull.touching(body)) && !hull.collider.contains(hull.centreOf(body, new Vector3d()))) {
                boolean stands = hull.advanceUp(body, -lift - DROP) != Collider.MISS
                        && hull.isWalkable(hull.hit.normal, body.up);
                return stands ? Optional.of(new Spawn(hull.hit.point, 0, body.up).at(levelTime)) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    /** Places at even steps of area through all the ground that faces up, or down, since winding may be wrong. */
    private List<Spawn> samples() {
        List<Mesh> meshes =
                level.geometry().solids().stream().map(solid -> solid.meshAt(0)).toList();
        Vector3d normal = new Vector3d();
        double total = meshes.stream()
                .flatMapToDouble(mesh ->
                        IntStream.range(0, mesh.triangleCount()).mapToDouble(i -> walkableArea(mesh, i, normal)))
                .sum();
        List<Spawn> spawns = new ArrayList<>();
        double due = total / SAMPLES / 2;
        int sample = 0;
        for (Mesh mesh : meshes) {
            for (int i = 0; i < mesh.triangleCount(); i++) {
                for (due -= walkableArea(mesh, i, normal); due < 0; due += total / SAMPLES) {
                    standAt(mesh.scatteredPoint(i, sample++), Vectors.resize(normal, 1), 0)
                            .ifPresent(spawns::add);
                }
            }
        }
        return spawns;
    }

    /** Leaves the triangle's normal in {@code normal}. */
    private double walkableArea(Mesh mesh, int triangle, Vector3d normal) {
        double area = mesh.areaNormal(triangle, normal).length();
        if (!(level.gravity() instanceof UniformGravity uniform)) {
            return area;
        }
        Vectors.resize(normal, Math.signum(normal.dot(uniform.direction())));
        return hull.isWalkable(normal, uniform.direction()) ? area : 0;
    }

    private double cost(Spawn spawn, Extent extent) {
        Body body = bodyAt(spawn);
        Vector3d offset = spawn.position().sub(extent.centre(), new Vector3d());
        double height = Math.max(DROP, Math.abs(extent.size().dot(body.up)));
        double cost = COST_OF_HEIGHT * offset.dot(body.up) / height
                + Vectors.flatten(offset, body.up).length() / extent.size().length();
        cost += costOfSurroundings(spawn) + (isInside(body) ? COST_OF_BEING_INSIDE : 0);
        double overADrop = shareOverADrop(spawn);
        cost += COST_OF_A_BRINK * Math.signum(overADrop) + COST_OF_NO_FOOTING * overADrop;
        body.feet.fma(DROP, body.up);
        return cost + (hull.advanceUp(body, HEADROOM) == Collider.MISS ? 0 : COST_OF_A_LOW_ROOF);
    }

    private double costOfSurroundings(Spawn spawn) {
        return IntStream.range(0, COMPASS_POINTS)
                .mapToObj(point -> new Spawn(spawn.position(), 360.0 * point / COMPASS_POINTS).heading(spawn.side()))
                .mapToDouble(heading -> costOfGoing(spawn, heading.mul(ELBOW_ROOM)))
                .average()
                .orElseThrow();
    }

    /** Rays feel for the ground, since a round foot would catch an edge that it has already passed. */
    private double shareOverADrop(Spawn spawn) {
        Vector3dc up = bodyAt(spawn).up;
        Contact ground = new Contact();
        int misses = 0;
        for (double ring : FOOTING_RINGS) {
            double reach = DROP + ring * hull.steepestGrade;
            for (int point = 0; point < POINTS_OF_A_RING; point++) {
                Vector3d heading = new Spawn(spawn.position(), 360.0 * point / POINTS_OF_A_RING).heading(up);
                Vector3d above = heading.mul(ring).add(spawn.position()).fma(reach, up);
                misses += hull.collider.raycast(above, up.mul(-2 * reach, new Vector3d()), ground) == Collider.MISS
                        ? 1
                        : 0;
            }
        }
        return (double) misses / (FOOTING_RINGS.size() * POINTS_OF_A_RING);
    }

    private double costOfGoing(Spawn spawn, Vector3dc step) {
        Body body = bodyAt(spawn);
        body.feet.fma(DROP, body.up);
        if (hull.advance(body, step) != Collider.MISS || hull.advanceUp(body, -3 * DROP) == Collider.MISS) {
            return COST_OF_NO_ELBOW_ROOM;
        }
        return COST_OF_A_DEGREE * Angles.acos(hull.hit.normal.dot(body.up));
    }

    /** A mesh need not be closed, so this is only a hint: the next surface up is seen from behind. */
    private boolean isInside(Body body) {
        return level.gravity() instanceof UniformGravity && interior.contains(hull.centreOf(body, new Vector3d()));
    }

    private Body bodyAt(Spawn spawn) {
        Body body = new Body();
        body.feet.set(spawn.position());
        spawn.up(level.gravity(), body.up);
        return body;
    }
}
