package dev.footwork.geometry;

import org.joml.Vector3dc;

/**
 * What a solid's ground does to whoever stands on it.
 *
 * @param traction multiplies the ground's acceleration and braking
 * @param speedFactor multiplies the top speed
 * @param belt the velocity at which it carries, in metres a second
 * @param launch the velocity with which it throws, in metres a second; zero if it does not
 */
public record Surface(double traction, double speedFactor, Vector3dc belt, Vector3dc launch) {
    public static final Surface PLAIN = new Surface(1, 1, Vectors.ZERO, Vectors.ZERO);

    public boolean isPlain() {
        return traction == 1 && speedFactor == 1 && !carries() && !launches();
    }

    public boolean carries() {
        return belt.lengthSquared() > 0;
    }

    public boolean launches() {
        return launch.lengthSquared() > 0;
    }
}
