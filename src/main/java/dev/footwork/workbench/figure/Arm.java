package dev.footwork.workbench.figure;

import dev.footwork.geometry.Angles;

/**
 * The pose of one of the mannequin's arms.
 *
 * @param swing degrees forward from hanging straight down
 * @param bend degrees at the elbow
 * @param spread how far it is held out to the side, against a length of 1
 */
record Arm(double swing, double bend, double spread) {
    /** The pose of the left arm (side -1) or the right (side 1), with no move. */
    static Arm of(Gait gait, int side, double cycle) {
        double run = gait.run();
        double crouch = Math.max(0, Math.min(0.6, gait.sink()));
        double wave = Angles.cos(360 * cycle);
        Arm walking = new Arm(-55 * Math.sqrt(run) * wave - 90 * crouch, 12 + 75 * run + 30 * crouch, 0.12);
        Arm flying = new Arm(side < 0 ? -25 : 75, 65, 0.2).toward(new Arm(25, 35, 1.1), gait.falling());
        Arm climbing = new Arm(75 - 50 * wave, 85 + 45 * wave, 0.45);
        // Both arms stroke together.
        double stroke = 360 * gait.cycles();
        Arm swimming =
                new Arm(70 + 25 * Angles.cos(stroke), 35 - 30 * Angles.sin(stroke), 0.9 + 0.8 * Angles.sin(stroke));
        return walking.toward(flying, gait.airborne())
                .toward(climbing, gait.climbing())
                .toward(swimming, gait.swimming());
    }

    /** The pose that puts the hand so many metres ahead of the shoulder and above it, or as near as it can get. */
    static Arm reaching(double ahead, double up) {
        double half = Math.min(Skeleton.ARM_BONE, Math.hypot(ahead, up) / 2);
        double halfBend = Math.toDegrees(Math.acos(half / Skeleton.ARM_BONE));
        return new Arm(Angles.atan2(ahead, -up) - halfBend, 2 * halfBend, 0.15);
    }

    Arm toward(Arm other, double share) {
        return new Arm(
                Skeleton.mix(swing, other.swing, share),
                Skeleton.mix(bend, other.bend, share),
                Skeleton.mix(spread, other.spread, share));
    }
}
