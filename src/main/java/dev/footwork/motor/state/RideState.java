package dev.footwork.motor.state;

import dev.footwork.geometry.Contact;
import org.joml.Vector3d;

/** What a character has of the motion of platforms. Velocities are in metres a second. */
public final class RideState {
    /** The platform that the character moves with, and that its velocity is relative to; or none. */
    public int carrier = Contact.FIXED;

    /** The carrier's, at the feet. */
    public final Vector3d carried = new Vector3d();

    /** What the last carrier added to the velocity, until the next landing. */
    public final Vector3d inherited = new Vector3d();

    /** The level part of that, if air control is to leave it alone. */
    public final Vector3d drift = new Vector3d();

    /** Degrees to the left that platforms have turned the character, in all. */
    public double turned;

    void set(RideState other) {
        carrier = other.carrier;
        carried.set(other.carried);
        inherited.set(other.inherited);
        drift.set(other.drift);
        turned = other.turned;
    }

    public boolean isRiding() {
        return carrier != Contact.FIXED;
    }

    /** Moves with this platform from now on, or with none. */
    public void changeTo(int platform) {
        carrier = platform;
        carried.zero();
        inherited.zero();
        drift.zero();
    }
}
