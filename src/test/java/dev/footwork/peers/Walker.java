package dev.footwork.peers;

import org.joml.Vector3dc;

/**
 * One engine's character, under a driver that all engines share: radius 0.3, height 1.8, skin 0.02, step 0.3, slope
 * limit 45 degrees, gravity 20, 60 Hz. The level velocity is set on every tick, in the air too.
 */
public interface Walker {
    float TICK = 1 / 60f;
    float GRAVITY = 20;
    float RADIUS = 0.3f;
    float AXIS = 1.2f;
    float SKIN = 0.02f;
    float STEP_HEIGHT = 0.3f;
    float SLOPE_LIMIT = (float) Math.toRadians(45);

    /** Puts the character at rest with its feet, skin included, at a point. It will move at {@code speed}. */
    void place(Vector3dc feet, double speed);

    /** Plays one tick toward a level direction, of length 1 or 0. */
    void tick(double x, double z);

    Vector3dc feet();

    boolean isGrounded();
}
