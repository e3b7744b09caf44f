package dev.footwork.level.builtin;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Extent;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Pose;
import dev.footwork.geometry.Surface;
import dev.footwork.level.Features;
import dev.footwork.level.Landmark;
import dev.footwork.level.Level;
import dev.footwork.level.Motion;
import dev.footwork.level.Shapes;
import dev.footwork.level.Sign;
import dev.footwork.level.Solid;
import dev.footwork.level.Spawn;
import dev.footwork.level.Track;
import dev.footwork.level.UniformGravity;
import dev.footwork.level.Volume;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Lays out one station of a level in its own frame: a visitor stands at the origin and looks along -Z, with +X to the
 * right. A piece's {@code x} is its middle, and {@code near} is the distance to its front.
 */
final class Station {

    private final Vector3d origin;
    private final double yaw;
    private final List<Solid> solids = new ArrayList<>();
    private final List<Sign> signs = new ArrayList<>();

    private final List<Volume> volumes = new ArrayList<>();
    private final List<Landmark> landmarks = new ArrayList<>();

    Station(double x, double z, double yaw) {
        origin = new Vector3d(x, 0, z);
        this.yaw = yaw;
    }

    /** Puts stations together as one level. */
    static Level level(String name, List<Station> stations) {
        Features features = new Features(
                gather(stations, station -> station.volumes),
                gather(stations, station -> station.signs),
                gather(stations, station -> station.landmarks));
        return new Level(
                name, Spawn.ORIGIN, UniformGravity.Y_UP, gather(stations, station -> station.solids), features);
    }

    private static <T> List<T> gather(List<Station> stations, Function<Station, List<T>> part) {
        return stations.stream().map(part).flatMap(List::stream).toList();
    }

    /**
     * Adds a solid that moves back and forth between its place and an offset, given as right, up and back. A visitor is
     * placed just as the solid returns, and so has the whole of its wait in which to board.
     */
    void shuttle(Mesh mesh, Vector3dc offset, double travelSeconds, double waitSeconds) {
        Vector3d reach = direction(offset.x(), offset.y(), -offset.z());
        move(mesh, Motion.along(Track.toAndFro(reach, travelSeconds, waitSeconds)));
        double home = 2 * travelSeconds + 1.5 * waitSeconds;
        landmarks.replaceAll(mark -> new Landmark(mark.name(), mark.spawn().at(home)));
    }

    /** Adds a drum that spins to the left, with its axis {@code distance} ahead. */
    void turntable(double distance, Vector3dc size, double degreesPerSecond) {
        Vector3d spin = new Vector3d(0, degreesPerSecond, 0);
        Mesh drum = Shapes.place(Shapes.cylinder(size), 0, new Vector3d(0, size.y() / 2, -distance));
        move(drum, new Motion(Track.STILL, spin, toLevel(0, 0, distance)));
    }

    private void move(Mesh mesh, Motion motion) {
        solids.add(new Solid(Shapes.place(mesh, yaw, origin), Solid.Scenery.MACHINE, true, motion));
    }

    void volume(Volume.Kind kind, Vector3dc least, Vector3dc greatest) {
        Extent box = new Extent(least, greatest);
        Vector3d centre = toLevel(box.centre().x, box.centre().y, -box.centre().z);
        volumes.add(new Volume(kind, box.size(), Pose.of(centre, new Vector3d(0, yaw, 0))));
    }

    /** Lists the station under this name. A visitor starts {@code x} to the right and {@code back} further back. */
    Station named(String name, double x, double back) {
        landmarks.add(new Landmark(name, new Spawn(toLevel(x, 0, -back), yaw)));
        return this;
    }

    /** Makes the station an {@linkplain Solid#annexed annex}, which changes no run in the rest of the level. */
    Station annexed() {
        solids.replaceAll(Solid::annex);
        return this;
    }

    void add(Mesh mesh, Solid.Role role) {
        add(mesh, role, Surface.PLAIN);
    }

    void add(Mesh mesh, Solid.Role role, Surface surface) {
        solids.add(new Solid(Shapes.place(mesh, yaw, origin), role, true).with(surface));
    }

    /** A vector of the station's frame, in the level's axes. */
    Vector3d direction(double right, double up, double ahead) {
        return toLevel(right, up, ahead).sub(origin);
    }

    static Mesh box(double left, double bottom, double far, double right, double top, double near) {
        return Shapes.box(new Vector3d(left, bottom, far), new Vector3d(right, top, near));
    }

    void block(double x, double near, Vector3dc size, Solid.Role role) {
        add(Shapes.box(least(x, near, size), greatest(x, near, size)), role);
    }

    void ramp(double x, double near, double width, double height, double degrees) {
        Vector3d size = new Vector3d(width, height, height / Angles.tan(degrees));
        add(Shapes.ramp(least(x, near, size), greatest(x, near, size)), new Solid.Slope(degrees));
    }

    void stairs(double x, double near, Vector3dc size, int steps) {
        add(Shapes.stairs(least(x, near, size), greatest(x, near, size), steps), new Solid.Step(size.y() / steps));
    }

    /** Hangs the station's name. */
    void title(double x, double height, double distance) {
        signs.add(new Sign(landmarks.get(0).name(), toLevel(x, height, distance), true));
    }

    /** Hangs a label just over the given height. */
    void label(String text, double x, double height, double distance) {
        signs.add(new Sign(text, toLevel(x, height + Sign.CLEARANCE, distance), false));
    }

    private Vector3d toLevel(double x, double height, double distance) {
        return Angles.turn(new Vector3d(x, 0, -distance), UniformGravity.Y_UP.direction(), yaw, new Vector3d())
                .add(origin)
                .add(0, height, 0);
    }

    private static Vector3d least(double x, double near, Vector3dc size) {
        return new Vector3d(x - size.x() / 2, 0, -near - size.z());
    }

    private static Vector3d greatest(double x, double near, Vector3dc size) {
        return new Vector3d(x + size.x() / 2, size.y(), -near);
    }
}
