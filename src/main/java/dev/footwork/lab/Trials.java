package dev.footwork.lab;

import dev.footwork.motor.settings.Settings;

/** The runs of one preset that its metrics and warnings are read from. */
record Trials(JumpTrial held, JumpTrial tapped) {
    private static final double TAP_SECONDS = 0.05;

    static Trials of(Settings settings) {
        return new Trials(JumpTrial.held(settings), new JumpTrial(settings, TAP_SECONDS));
    }
}
