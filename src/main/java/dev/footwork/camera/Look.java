package dev.footwork.camera;

import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.CameraSettings;
import dev.footwork.replay.Stick;

/** Where the player looks: the mouse and the stick, after sensitivity, limits and smoothing. Angles are in degrees. */
public final class Look {
    /** Within this angle of its goal, the smoothed look snaps to it, so that a take can stop recording changes. */
    private static final double ARRIVED = 1e-3;

    private double goalYaw;
    private double goalPitch;
    private double yaw;
    private double pitch;

    public double yaw() {
        return yaw;
    }

    public double pitch() {
        return pitch;
    }

    public void jumpTo(double newYaw, double newPitch) {
        yaw = goalYaw = newYaw;
        pitch = goalPitch = newPitch;
    }

    /** Turns to the left, with no smoothing. */
    public void turnBy(double degrees) {
        yaw += degrees;
        goalYaw += degrees;
    }

    /** A mouse reports how far it moved, so the turn does not depend on the time that has passed. */
    public void moveMouse(double pixelsRight, double pixelsDown, Settings settings) {
        turn(pixelsRight, pixelsDown, settings.get(CameraSettings.SENSITIVITY));
    }

    /** A stick sets a rate of turning, so the turn depends on how long it is held. */
    public void holdStick(Stick stick, double seconds, Settings settings) {
        turn(stick.right(), -stick.forward(), settings.get(CameraSettings.STICK_SENSITIVITY) * seconds);
    }

    /** Lets time pass, keeping the pitch within the given limits. */
    public void advance(double seconds, Range pitchLimits, Settings settings) {
        goalPitch = pitchLimits.clamp(goalPitch);
        double rate = settings.get(CameraSettings.LOOK_SMOOTHING);
        double left = rate == 0 ? 0 : StrictMath.exp(-rate * seconds);
        yaw = approach(yaw, goalYaw, left);
        pitch = approach(pitch, goalPitch, left);
    }

    private void turn(double right, double down, double scale) {
        goalYaw -= right * scale;
        goalPitch += down * scale;
    }

    private static double approach(double value, double goal, double left) {
        double gap = (value - goal) * left;
        return Math.abs(gap) < ARRIVED ? goal : goal + gap;
    }
}
