package dev.footwork.workbench.model.shelf;

import dev.footwork.lab.trial.JumpTrial;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Run;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import dev.footwork.replay.Trace;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The body's height in a standing jump with the button held, from the press until just after the landing.
 *
 * @param heights in metres above standing, at even steps of time from 0 to {@code seconds}
 * @param apex in metres
 */
public record JumpCurve(List<Double> heights, double seconds, double apex) {
    private static final int STEPS = 120;

    /** Long enough to show how the legs take the landing. */
    private static final double SECONDS_AFTER_LANDING = 0.4;

    /** Plays the jump, so this belongs on a worker. */
    static JumpCurve of(Settings settings) {
        JumpTrial trial = JumpTrial.held(settings);
        double seconds = trial.hasLanded() ? trial.touchDown + SECONDS_AFTER_LANDING : trial.seconds;
        Trace trace = new Run(
                        settings,
                        BuiltInLevel.FLAT.level(),
                        Take.of(seconds, TakeKey.at(0).jumping(true)))
                .advanceTo(seconds)
                .trace();
        List<Double> heights = IntStream.rangeClosed(0, STEPS)
                .mapToObj(step -> trace.at(seconds * step / STEPS).get(Channel.HEIGHT))
                .toList();
        return new JumpCurve(heights, seconds, trial.apex);
    }

    /** The time of one of the heights, in seconds from the press. */
    public double time(int step) {
        return seconds * step / STEPS;
    }
}
