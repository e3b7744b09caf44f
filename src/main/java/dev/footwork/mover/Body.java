package dev.footwork.mover;

import dev.footwork.geometry.Vectors;
import org.joml.Vector3d;

/** The part of a character's state that the mover reads and writes. */
public final class Body {
    /** The capsule's lowest point, skin included. */
    public final Vector3d feet = new Vector3d();

    /** Metres a second. On the ground it lies along the ground. */
    public final Vector3d velocity = new Vector3d();

    public final Vector3d up = new Vector3d();

    /** Of the surface underfoot; up, in the air. */
    public final Vector3d groundNormal = new Vector3d();

    /** Where the ground pushes on the foot. On an edge it leans away from {@link #groundNormal}. */
    final Vector3d contactNormal = new Vector3d();

    /** The last point of walkable ground, from which the height of a step is measured. */
    public final Vector3d foothold = new Vector3d();

    public Support support = Support.AIR;

    public void set(Body other) {
        feet.set(other.feet);
        velocity.set(other.velocity);
        up.set(other.up);
        groundNormal.set(other.groundNormal);
        contactNormal.set(other.contactNormal);
        foothold.set(other.foothold);
        support = other.support;
    }

    public boolean isGrounded() {
        return support == Support.GROUND;
    }

    boolean isOnEdge() {
        return !contactNormal.equals(groundNormal);
    }

    public double verticalVelocity() {
        return velocity.dot(up);
    }

    public void setVerticalVelocity(double metresPerSecond) {
        velocity.fma(metresPerSecond - verticalVelocity(), up);
    }

    /** Turns the velocity along the ground, keeping its heading as seen from above. */
    public void layVelocityOnGround(double speed) {
        Vectors.resize(Vectors.lift(velocity, groundNormal, up), speed);
    }

    public void leaveGround() {
        support = Support.AIR;
        groundNormal.set(up);
    }
}
