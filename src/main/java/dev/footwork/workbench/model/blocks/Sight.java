package dev.footwork.workbench.model.blocks;

import dev.footwork.geometry.Vectors;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The line from the camera through the pointer. Its direction has unit length. */
public record Sight(Vector3dc eye, Vector3dc direction) {
    /** Under this sine of the angle between the sight and a line or a plane, a pixel would move a block too far. */
    private static final double GRAZING = 0.03;

    /** How many metres along a line, from its point, the sight comes nearest to it. Empty if that is ill defined. */
    Optional<Double> along(Vector3dc point, Vector3dc axis) {
        Vector3d facing = Vectors.flatten(new Vector3d(direction), axis);
        return facing.length() < GRAZING
                ? Optional.empty()
                : meet(point, facing.normalize()).map(met -> met.sub(point).dot(axis));
    }

    /** Where the sight meets a plane with a unit normal, if it does so in front of the camera. */
    Optional<Vector3d> meet(Vector3dc point, Vector3dc normal) {
        double approach = direction.dot(normal);
        double distance = point.sub(eye, new Vector3d()).dot(normal) / approach;
        return Math.abs(approach) < GRAZING || distance <= 0
                ? Optional.empty()
                : Optional.of(eye.fma(distance, direction, new Vector3d()));
    }
}
