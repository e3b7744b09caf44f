package dev.footwork.motor.walk;

import org.joml.Vector3d;

/** One stretch of walking: what a {@link WalkModel} is given, and where it leaves its answer. */
public final class Stride {
    /** In and out: the velocity within the plane of {@link #normal}. */
    public final Vector3d velocity = new Vector3d();

    /** Out, from {@link WalkModel#integrate}: the displacement within that plane. */
    public final Vector3d travel = new Vector3d();

    /** The unit direction of the stick, laid in that plane. */
    public final Vector3d direction = new Vector3d();

    /** Of the ground; up, in the air. */
    final Vector3d normal = new Vector3d();

    final Vector3d up = new Vector3d();

    double stickLength;
    double topSpeed;

    /** Multiplies whatever the ground gives: acceleration, braking and friction. It is 1 in the air. */
    double traction;

    /** Whether the ground check reports ground. */
    boolean onGround;

    /** Whether the feet really touch a surface, and are not leaving it. */
    boolean touching;

    /** Whether that surface is too steep to stand on. */
    boolean steep;

    /** Whether a jump is on its way up. */
    boolean rising;

    /** Whether a jump leaves the ground in this stepped tick. */
    boolean leaving;

    /** In and out: the level speed that the smoothed model carries on from. */
    double smoothedSpeed;

    /** Lets the smoothed model carry on from the speed that a move's rule has given. */
    void noteLevelSpeed() {
        double vertical = velocity.dot(up);
        smoothedSpeed = Math.sqrt(Math.max(0, velocity.lengthSquared() - vertical * vertical));
    }

    /** Whether the ground check reports ground, and no jump is taking the body off it. */
    boolean isWalking() {
        return onGround && !rising && !leaving;
    }

    /** The speed that the stick asks for. */
    double wishSpeed() {
        return stickLength * topSpeed;
    }

    /** The velocity that the stick asks for. */
    Vector3d wish(Vector3d result) {
        return direction.mul(wishSpeed(), result);
    }
}
