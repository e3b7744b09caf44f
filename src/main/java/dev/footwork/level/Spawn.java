package dev.footwork.level;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Vectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Where a character starts.
 *
 * @param position the position of the feet
 * @param yaw the heading, in degrees to the left of -Z
 * @param side roughly which way is up. It chooses a face where gravity pulls toward both faces of a surface.
 * @param time the time on the level's clock in seconds, which decides where its moving solids are
 * @param velocity metres a second, relative to the ground. A take that was cut out of a longer one needs it.
 */
public record Spawn(Vector3dc position, double yaw, Vector3dc side, double time, Vector3dc velocity) {
    public static final Spawn ORIGIN = new Spawn(new Vector3d(), 0);

    /** Gravity is read this many metres away from the feet, because it may have no direction on the surface itself. */
    private static final double OFF_SURFACE = 0.1;

    /** Below this squared length, -Z is too near to up to serve as a heading. */
    private static final double NEARLY_VERTICAL = 1e-6;

    public Spawn {
        position = new Vector3d(position);
        side = new Vector3d(side);
        velocity = new Vector3d(velocity);
    }

    public Spawn(Vector3dc position, double yaw) {
        this(position, yaw, UniformGravity.Y_UP.direction());
    }

    public Spawn(Vector3dc position, double yaw, Vector3dc side) {
        this(position, yaw, side, 0, Vectors.ZERO);
    }

    public Spawn at(double levelTime) {
        return new Spawn(position, yaw, side, levelTime, velocity);
    }

    public Spawn moving(Vector3dc metresPerSecond) {
        return new Spawn(position, yaw, side, time, metresPerSecond);
    }

    /** A spawn with the given up direction and heading, both of which must have unit length. */
    public static Spawn facing(Vector3dc position, Vector3dc ahead, Vector3dc up) {
        Vector3d unturned = ORIGIN.heading(up);
        return new Spawn(
                position, Angles.atan2(unturned.cross(ahead, new Vector3d()).dot(up), unturned.dot(ahead)), up);
    }

    public Vector3d up(GravityField gravity, Vector3d result) {
        return gravity.up(
                gravity.up(position.fma(OFF_SURFACE, side, result), result)
                        .mul(OFF_SURFACE)
                        .add(position),
                result);
    }

    /** The unit heading, at right angles to {@code up}. Where gravity runs along Z, yaw is counted from +Y. */
    public Vector3d heading(Vector3dc up) {
        Vector3d ahead = Vectors.flatten(new Vector3d(0, 0, -1), up);
        if (ahead.lengthSquared() < NEARLY_VERTICAL) {
            Vectors.flatten(ahead.set(0, 1, 0), up);
        }
        return Angles.turn(ahead.normalize(), up, yaw, new Vector3d());
    }
}
