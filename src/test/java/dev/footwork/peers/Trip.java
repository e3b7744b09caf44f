package dev.footwork.peers;

import dev.footwork.geometry.Angles;
import dev.footwork.testing.Scenery;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One engine's character on its way through a scene. Its figures are those of the latest leg. */
final class Trip {
    private final Walker walker;
    private int airborne;
    private double speed;
    private double longestStep;

    Trip(Engine engine, Scenery scenery, Vector3dc start, double metresPerSecond) {
        walker = engine.in(scenery.mesh());
        walker.place(start, metresPerSecond);
    }

    /** Heads so many degrees to the left of -Z. */
    Trip go(double yaw, double seconds) {
        return leg(-Angles.sin(yaw), -Angles.cos(yaw), seconds);
    }

    Trip stand(double seconds) {
        return leg(0, 0, seconds);
    }

    Vector3dc feet() {
        return walker.feet();
    }

    int airborne() {
        return airborne;
    }

    /** The mean, as seen from above. */
    double speed() {
        return speed;
    }

    double longestStep() {
        return longestStep;
    }

    private Trip leg(double x, double z, double seconds) {
        Vector3d start = new Vector3d(feet());
        airborne = 0;
        longestStep = 0;
        for (long tick = Math.round(seconds / Walker.TICK); tick > 0; tick--) {
            Vector3d before = new Vector3d(feet());
            walker.tick(x, z);
            airborne += walker.isGrounded() ? 0 : 1;
            longestStep = Math.max(longestStep, before.distance(feet()));
        }
        speed = Math.hypot(feet().x() - start.x, feet().z() - start.z) / seconds;
        return this;
    }
}
