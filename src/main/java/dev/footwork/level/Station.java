package dev.footwork.level;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Mesh;
import java.util.ArrayList;
import java.util.List;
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

    Station(double x, double z, double yaw) {
        origin = new Vector3d(x, 0, z);
        this.yaw = yaw;
    }

    List<Solid> solids() {
        return solids;
    }

    List<Sign> signs() {
        return signs;
    }

    void add(Mesh mesh, Solid.Role role) {
        solids.add(new Solid(Shapes.place(mesh, yaw, origin), role, true));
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

    void title(String text, double x, double height, double distance) {
        signs.add(new Sign(text, toLevel(x, height, distance), true));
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
