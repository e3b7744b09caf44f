package dev.footwork.level;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Says which way is up at each place. Nothing else in the motor or the mover knows. */
public interface GravityField {
    /** Writes the unit vector opposite to gravity into {@code result}, which may be {@code position} itself. */
    Vector3d up(Vector3dc position, Vector3d result);

    /** Metres along up from a level of the field's own choice. */
    double altitude(Vector3dc position);
}
