package dev.footwork.engines;

import dev.footwork.lab.trial.Bisection;
import dev.footwork.lab.trial.JumpTrial;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.replay.Run;

/**
 * The jump that Unreal can make, which is a parabola after a rise at steady speed while the button is held. That is
 * our sustain, so it can have a preset's apex, air time and tapped apex all at once.
 *
 * @param tap the apex when the button is held for only {@code tapSeconds}
 */
record UnrealJump(double apex, double airTime, double tap, double tapSeconds) {
    /** As long as the press of the tapped apex's metric, in seconds. */
    private static final double TAP = 0.05;

    /** A tap that is lower than a held jump by less than this many metres is the same jump. */
    private static final double SAME_HEIGHT = 1e-6;

    /** The height is found to one part in this many of the apex. */
    private static final int PARTS = 1_000_000_000;

    /** A lower tap needs ever more gravity. Here that is nearly three times a plain jump's, so the tap yields. */
    private static final int LEAST_PARTS = PARTS / 20;

    /** The motor reads the button once a tick, so a tap lasts a whole number of ticks. */
    static UnrealJump of(Settings preset, double apex, double airTime) {
        double tick = TimingSettings.tickSeconds(preset);
        double tapSeconds = tick * Math.ceil((TAP - Run.TIME_TOLERANCE) / tick);
        return new UnrealJump(apex, airTime, new JumpTrial(preset, tapSeconds).apex, tapSeconds);
    }

    boolean isVariable() {
        return tap > SAME_HEIGHT && apex - tap > SAME_HEIGHT;
    }

    /** The part of the apex that the launch speed gives without a hold. The greater it is, the higher a tap goes. */
    double height() {
        if (!isVariable()) {
            return apex;
        }
        double grain = apex / PARTS;
        return grain * Bisection.lastPassing(LEAST_PARTS, PARTS, parts -> tapAt(grain * parts) <= tap);
    }

    double gravity() {
        double height = height();
        double speed = launchSpeedAt(height);
        return speed * speed / (2 * height);
    }

    private double tapAt(double height) {
        return height + launchSpeedAt(height) * tapSeconds;
    }

    /** The hold lasts (apex - h) / v, the rest of the rise 2 h / v, and the fall 2 sqrt(apex h) / v. */
    private double launchSpeedAt(double height) {
        return (apex + height + 2 * Math.sqrt(apex * height)) / airTime;
    }
}
