package dev.footwork.camera;

import dev.footwork.geometry.Angles;
import java.util.Optional;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Where a camera is and what it sees.
 *
 * @param up the picture's up direction, at right angles to {@code forward}
 * @param fieldOfView the angle from the top of the picture to the bottom, in degrees
 * @param cutAway the distance in metres within which nothing is drawn, in order to see past walls; usually 0
 * @param insideFigure whether the figure would block the view, and should not be drawn
 */
public record CameraPose(
        Vector3dc eye, Vector3dc forward, Vector3dc up, double fieldOfView, double cutAway, boolean insideFigure) {

    public Vector3d right() {
        return forward.cross(up, new Vector3d());
    }

    /** The unit direction to a place in the picture, right of and above its centre, in picture heights. */
    public Vector3d directionAt(double right, double above) {
        double scale = 2 * Angles.tan(fieldOfView / 2);
        return right().mul(right * scale).fma(above * scale, up).add(forward).normalize();
    }

    /** Where a point appears, right of and above the picture's centre, in picture heights. Empty if it is behind. */
    public Optional<Vector2d> project(Vector3dc point) {
        Vector3d offset = point.sub(eye, new Vector3d());
        double pictureHeight = 2 * offset.dot(forward) * Angles.tan(fieldOfView / 2);
        return pictureHeight > 0
                ? Optional.of(new Vector2d(offset.dot(right()), offset.dot(up)).div(pictureHeight))
                : Optional.empty();
    }
}
