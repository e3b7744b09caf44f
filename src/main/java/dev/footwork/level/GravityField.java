package dev.footwork.level;

import dev.footwork.geometry.Extent;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Says which way is up at each place. The motor and the mover have no other source for that direction. */
public interface GravityField {
    /** Writes the unit vector opposite to gravity into {@code result}, which may be {@code position} itself. */
    Vector3d up(Vector3dc position, Vector3d result);

    /** The height of a position in metres, measured along up from a zero that each field chooses for itself. */
    double altitude(Vector3dc position);

    /**
     * A lower bound on the altitude of a triangle. The lowest corner gives it, except in a curved field, where the
     * middle of the triangle may be lower.
     */
    default double lowestAltitude(Vector3dc a, Vector3dc b, Vector3dc c) {
        return Math.min(altitude(a), Math.min(altitude(b), altitude(c)));
    }

    /** A lower bound on the altitude of a box, found in the same way. */
    default double lowestAltitude(Extent box) {
        return IntStream.range(0, 8)
                .mapToDouble(corner -> altitude(box.corner(corner)))
                .min()
                .orElseThrow();
    }
}
