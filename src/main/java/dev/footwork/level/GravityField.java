package dev.footwork.level;

import dev.footwork.geometry.Extent;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Says which way is up at each place. Nothing else in the motor or the mover knows. */
public interface GravityField {
    /** Writes the unit vector opposite to gravity into {@code result}, which may be {@code position} itself. */
    Vector3d up(Vector3dc position, Vector3d result);

    /** Metres along up from a level of the field's own choice. */
    double altitude(Vector3dc position);

    /** No part of a triangle is lower. Its corners decide, unless the field curves so that its middle may be. */
    default double lowestAltitude(Vector3dc a, Vector3dc b, Vector3dc c) {
        return Math.min(altitude(a), Math.min(altitude(b), altitude(c)));
    }

    /** The same for a box. */
    default double lowestAltitude(Extent box) {
        return IntStream.range(0, 8)
                .mapToDouble(corner -> altitude(box.corner(corner)))
                .min()
                .orElseThrow();
    }
}
