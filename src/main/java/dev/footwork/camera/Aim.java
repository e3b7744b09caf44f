package dev.footwork.camera;

import dev.footwork.motor.settings.Range;

/**
 * What the user has asked of the camera.
 *
 * @param yaw degrees to the left of the character's heading
 * @param pitch degrees below level
 * @param zoom multiplies the distance of the side view and the free orbit
 */
public record Aim(CameraKind kind, double yaw, double pitch, double zoom) {
    public static final Range ZOOM = new Range(0.25, 40);
}
