package dev.footwork.mover;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Contact;
import dev.footwork.geometry.Surface;
import dev.footwork.geometry.Vectors;
import org.joml.Vector3d;

/** The part of a character's state that the mover reads and writes. */
public final class Body {
    /** The capsule's lowest point, skin included. */
    public final Vector3d feet = new Vector3d();

    /**
     * Metres a second, relative to any platform or belt that carries the body. On the ground it lies along the ground.
     */
    public final Vector3d velocity = new Vector3d();

    public final Vector3d up = new Vector3d();

    /** Of the surface underfoot; up, in the air. */
    public final Vector3d groundNormal = new Vector3d();

    /** Where the ground pushes on the foot. On an edge it leans away from {@link #groundNormal}. */
    final Vector3d contactNormal = new Vector3d();

    /** The last point of walkable ground, from which the height of a step is measured. */
    public final Vector3d foothold = new Vector3d();

    /** Metres by which the top of the capsule is lowered. The feet stay where they are. */
    public double duckDepth;

    public Support support = Support.AIR;

    /** The moving solid that is the ground underfoot, or {@link Contact#FIXED}. */
    public int platform = Contact.FIXED;

    /** Of the ground underfoot; plain, in the air. */
    public Surface surface = Surface.PLAIN;

    /** The velocity at which a belt carries the body, along the ground. It lasts until the body is handed over. */
    public final Vector3d belt = new Vector3d();

    /** The pad that set the velocity, while the body is still on it or rising from it. Otherwise it is plain. */
    public Surface pad = Surface.PLAIN;

    public void set(Body other) {
        feet.set(other.feet);
        velocity.set(other.velocity);
        up.set(other.up);
        groundNormal.set(other.groundNormal);
        contactNormal.set(other.contactNormal);
        foothold.set(other.foothold);
        duckDepth = other.duckDepth;
        support = other.support;
        platform = other.platform;
        surface = other.surface;
        belt.set(other.belt);
        pad = other.pad;
    }

    public boolean isOnBelt() {
        return belt.lengthSquared() > 0;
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
        platform = Contact.FIXED;
        surface = Surface.PLAIN;
        groundNormal.set(up);
    }

    /** Turns the velocity and the ground's normals to the left about up. It overwrites the scratch. */
    void turn(double degrees, Vector3d scratch) {
        if (degrees != 0) {
            turn(velocity, degrees, scratch);
            turn(groundNormal, degrees, scratch);
            turn(contactNormal, degrees, scratch);
        }
    }

    private void turn(Vector3d vector, double degrees, Vector3d scratch) {
        double vertical = vector.dot(up);
        Angles.turn(vector.fma(-vertical, up), up, degrees, scratch).fma(vertical, up, vector);
    }
}
