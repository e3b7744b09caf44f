package dev.footwork.engines;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;

/**
 * How a CharacterController's capsule sits in its transform. Unity scales the height, the radius and the centre, but
 * not the step offset or the skin. The script's ground check is in metres from the transform.
 *
 * @param wide the factor on the radius
 * @param tall the factor on the height and the centre
 * @param centre how far the capsule's middle is above the transform, before scaling
 */
record CapsuleFrame(double wide, double tall, double centre) {
    /** Of both prefabs as they come, although their capsules differ in height. */
    static final CapsuleFrame STOCK = new CapsuleFrame(1, 1, 0.93);

    /** How many metres the feet are above the transform. */
    double feet(Settings settings) {
        return centre * tall - middleToFeet(settings);
    }

    /** With the centre moved, so that the feet stay where they are when the capsule changes. */
    CapsuleFrame following(Settings before, Settings after) {
        return new CapsuleFrame(wide, tall, centre + (middleToFeet(after) - middleToFeet(before)) / tall);
    }

    /** A capsule that is wider than it is tall is a sphere. */
    private static double middleToFeet(Settings settings) {
        return Math.max(settings.get(BodySettings.HEIGHT) / 2, settings.get(BodySettings.RADIUS))
                + settings.get(BodySettings.SKIN);
    }
}
