package dev.footwork.camera;

import dev.footwork.geometry.Angles;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.CameraSettings;

/**
 * How a camera outside the figure frames it and follows it. Lengths are in metres, and times in seconds.
 *
 * @param fieldOfView degrees from the top of the picture to the bottom
 */
record Lens(double distance, double fieldOfView, double targetHeight, double followTime, double verticalFollowTime) {
    /** The designer's cameras look at this share of the body's height. */
    private static final double FRAMED_HEIGHT = 0.8;

    /** The share of the picture that the figure is kept within. */
    private static final double SAFE_AREA = 0.9;

    /**
     * The side view uses a long lens, so that perspective does not distort an arc. Both it and the free orbit follow
     * the character's height only slowly.
     */
    static Lens of(Aim aim, Settings settings) {
        double framed = FRAMED_HEIGHT * settings.get(BodySettings.HEIGHT);
        return switch (aim.kind()) {
            case SIDE -> new Lens(14 * aim.zoom(), 28, framed, 0.2 * Math.min(1, aim.zoom()), 1.2);
            case ORBIT -> new Lens(7 * aim.zoom(), 45, framed, 0.1 * Math.min(1, aim.zoom()), 1.2);
            case PRESET, THIRD_PERSON, FIRST_PERSON ->
                new Lens(
                        settings.get(CameraSettings.DISTANCE),
                        settings.get(CameraSettings.FIELD_OF_VIEW),
                        settings.get(CameraSettings.TARGET_HEIGHT),
                        settings.get(CameraSettings.FOLLOW_TIME),
                        settings.get(CameraSettings.VERTICAL_FOLLOW_TIME));
        };
    }

    /** How far above or below the target the figure may be. */
    double halfHeight() {
        return SAFE_AREA * distance * Angles.tan(fieldOfView / 2);
    }
}
