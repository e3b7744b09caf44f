package dev.footwork.motor.state;

import dev.footwork.geometry.Vectors;
import dev.footwork.mover.Body;
import org.joml.Vector3dc;

/** The fastest that anything may go. It keeps every number finite when an unstable preset blows up. */
public final class SpeedCap {
    public static final double METRES_PER_SECOND = 1000;

    private SpeedCap() {}

    /** Slows the body to the cap if it is faster, and returns its velocity. */
    public static Vector3dc apply(Body body, TickReport report) {
        if (body.velocity.lengthSquared() > METRES_PER_SECOND * METRES_PER_SECOND) {
            Vectors.resize(body.velocity, METRES_PER_SECOND);
            report.note(TickEvent.SPEED_CAPPED);
        }
        return body.velocity;
    }
}
