package dev.footwork.testing;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Extent;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Pose;
import dev.footwork.geometry.Surface;
import dev.footwork.level.Features;
import dev.footwork.level.Level;
import dev.footwork.level.Motion;
import dev.footwork.level.Shapes;
import dev.footwork.level.Solid;
import dev.footwork.level.Spawn;
import dev.footwork.level.Track;
import dev.footwork.level.UniformGravity;
import dev.footwork.level.Volume;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Small levels for tests. A character at the origin faces -Z. */
public final class Scenery {
    private static final double WIDE = 400;

    /** Engines that work in single precision lose their accuracy on huge triangles. */
    private static final double SMALL = 40;

    /** How far a floor or a wide shape reaches from the origin, in metres. */
    private final double far;

    private final Mesh.Builder mesh = new Mesh.Builder();
    private final Mesh.Builder filled = new Mesh.Builder();

    private final List<Solid> moving = new ArrayList<>();
    private final List<Solid> patches = new ArrayList<>();
    private final List<Volume> volumes = new ArrayList<>();

    private Scenery(double far) {
        this.far = far;
    }

    public static Scenery empty() {
        return new Scenery(WIDE);
    }

    /** With a floor at y = 0. */
    public static Scenery floor() {
        return empty().withFloor();
    }

    public static Scenery smallFloor() {
        return new Scenery(SMALL).withFloor();
    }

    private Scenery withFloor() {
        return box(v(-far, -1, -far), v(far, 0, far));
    }

    /** With two walls whose faces meet 4 m ahead of the origin, wound to face it. */
    public static Scenery corner(double degrees) {
        double x = 8 * Angles.sin(degrees / 2);
        double z = 8 * Angles.cos(degrees / 2) - 4;
        return smallFloor()
                .face(v(0, 0, -4), v(x, 0, z), v(x, 3, z), v(0, 3, -4))
                .face(v(-x, 0, z), v(0, 0, -4), v(0, 3, -4), v(-x, 3, z));
    }

    public static Vector3d v(double x, double y, double z) {
        return new Vector3d(x, y, z);
    }

    public Scenery add(Mesh shape) {
        mesh.add(shape);
        return this;
    }

    /** Adds a closed shape that is filled. */
    public Scenery solid(Mesh shape) {
        filled.add(shape);
        return this;
    }

    public Scenery box(Vector3dc least, Vector3dc greatest) {
        return solid(Shapes.box(least, greatest));
    }

    public Scenery moving(Mesh shape, Motion motion) {
        return moving(shape, motion, Surface.PLAIN);
    }

    public Scenery moving(Mesh shape, Motion motion, Surface surface) {
        moving.add(new Solid(shape, Solid.Scenery.MACHINE, true, motion).with(surface));
        return this;
    }

    /** Adds a closed shape with a surface. */
    public Scenery patch(Mesh shape, Surface surface) {
        patches.add(new Solid(shape, Solid.Scenery.BLOCK, true).with(surface));
        return this;
    }

    /** A wide band that is flush with the floor, between two distances ahead of the origin. */
    public Scenery band(double from, double to, Surface surface) {
        return patch(Shapes.box(v(-far, -0.5, -to), v(far, 0, -from)), surface);
    }

    /** Adds a box that keeps one velocity for longer than any test. */
    public Scenery gliding(Vector3dc least, Vector3dc greatest, Vector3dc velocity) {
        return moving(Shapes.box(least, greatest), glide(velocity, 100));
    }

    /** At one velocity for so many seconds, and then at rest. */
    public static Motion glide(Vector3dc velocity, double seconds) {
        Track.Waypoint end = new Track.Waypoint(seconds, velocity.mul(seconds, new Vector3d()));
        return Motion.along(new Track(List.of(new Track.Waypoint(0, v(0, 0, 0)), end), Track.Repeat.ONCE));
    }

    public Scenery volume(Volume.Kind kind, Vector3dc least, Vector3dc greatest) {
        Extent box = new Extent(least, greatest);
        volumes.add(new Volume(kind, box.size(), Pose.of(box.centre(), v(0, 0, 0))));
        return this;
    }

    public Scenery face(Vector3dc... outline) {
        mesh.face(outline);
        return this;
    }

    /** A wide block that starts {@code distance} ahead of the origin and goes on far. */
    public Scenery ledge(double distance, double height) {
        return box(v(-far, 0, -far), v(far, height, -distance));
    }

    /** A wide ramp that starts {@code distance} ahead of the origin, with a plateau behind it. */
    public Scenery ramp(double distance, double degrees, double height) {
        double crest = distance + height / Angles.tan(degrees);
        return add(Shapes.ramp(v(-far, 0, -crest), v(far, height, -distance))).ledge(crest, height);
    }

    /** A plane through the origin that rises toward -Z. */
    public Scenery slope(double degrees) {
        double y = far * Angles.sin(degrees);
        double z = far * Angles.cos(degrees);
        return face(v(-far, -y, z), v(far, -y, z), v(far, y, -z), v(-far, y, -z));
    }

    public Scenery roof(double height) {
        return box(v(-far, height, -far), v(far, height + 1, far));
    }

    /** A grid of quads over the unit square, each corner of which the function places. */
    public Scenery grid(int across, int along, BiFunction<Double, Double, Vector3d> surface) {
        return add(Shapes.sheet(across, along, surface::apply));
    }

    public Scenery sphere(Vector3dc centre, double radius) {
        return grid(
                48,
                24,
                (u, w) -> v(Angles.sin(360 * u), 0, Angles.cos(360 * u))
                        .mul(Angles.sin(180 * w))
                        .add(0, Angles.cos(180 * w), 0)
                        .mul(radius)
                        .add(centre));
    }

    public Mesh mesh() {
        return build().geometry().tree().mesh();
    }

    public Level build() {
        return build(new Matrix4d());
    }

    /** The level, with its gravity, turned and shifted as a whole. Moving solids and volumes are not. */
    public Level build(Matrix4dc placement) {
        Stream<Solid> fixed = Stream.of(mesh, filled)
                .map(part -> new Solid(part.build().placed(placement), Solid.Scenery.BLOCK, part == filled));
        Stream<Solid> surfaced = patches.stream()
                .map(patch -> new Solid(patch.mesh().placed(placement), patch.role(), true)
                        .with(turned(patch.surface(), placement)));
        List<Solid> solids =
                Stream.concat(Stream.concat(fixed, surfaced), moving.stream()).toList();
        Vector3d up = placement.transformDirection(v(0, 1, 0));
        Spawn spawn = Spawn.facing(
                placement.transformPosition(new Vector3d()), placement.transformDirection(v(0, 0, -1)), up);
        return new Level("Test", spawn, new UniformGravity(up), solids, new Features(volumes, List.of(), List.of()));
    }

    private static Surface turned(Surface surface, Matrix4dc placement) {
        return new Surface(
                surface.traction(),
                surface.speedFactor(),
                placement.transformDirection(new Vector3d(surface.belt())),
                placement.transformDirection(new Vector3d(surface.launch())));
    }
}
