package dev.footwork.workbench.model.spring;

import dev.footwork.lab.trial.JumpTrial;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.LegResponse;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Run;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import dev.footwork.replay.Trace;
import java.util.stream.IntStream;

/**
 * What spring legs do in one held jump on a flat floor. NaN stands for something that never happens.
 *
 * @param overshoot metres that the body comes back above its standing height after the landing's dip
 * @param settleTime seconds from the touch-down, as the metric of that name has it
 */
public record StandingJump(
        Dip takeOff, Dip landing, double dampingRatio, double overshoot, double settleTime, boolean bounces) {
    /** No more of a take-off or a landing is drawn. */
    public static final double LONGEST_SECONDS = 3;

    /** Exact integration moves the same way at any rate, so it is sampled at least this often, in hertz. */
    private static final double SMOOTH_RATE = 240;

    /** A smaller overshoot would be written as zero, in metres. */
    private static final double LEAST_OVERSHOOT = 0.0005;

    public static StandingJump of(Settings settings) {
        JumpTrial jump = JumpTrial.held(settings);
        double end = LONGEST_SECONDS + (jump.hasLanded() ? jump.touchDown : 0);
        Trace trace = Run.play(
                smooth(settings),
                BuiltInLevel.FLAT.level(),
                Take.of(end, TakeKey.at(0).jumping(true)));
        double windUp = Math.min(LONGEST_SECONDS, jump.hasLiftedOff() ? jump.liftOff : jump.seconds);
        Dip takeOff = new Dip(Dip.between(trace, 0, windUp + trace.time(1)), windUp);
        double ratio = LegResponse.DAMPING_RATIO.read(settings);
        if (!jump.hasLanded()) {
            return new StandingJump(takeOff, Dip.NONE, ratio, Double.NaN, Double.NaN, false);
        }
        double settleTime = jump.settled - jump.touchDown;
        Dip landing = new Dip(
                Dip.between(trace, jump.touchDown, end), Double.isNaN(settleTime) ? LONGEST_SECONDS : settleTime);
        return new StandingJump(
                takeOff, landing, ratio, overshoot(trace, jump.touchDown), settleTime, jump.bounces > 0);
    }

    /** As in "Springy (0.40): overshoots 6.1 cm, settles in 0.62 s". */
    public String summary() {
        String damping =
                "%s (%s): ".formatted(Damping.of(dampingRatio, bounces).label(), Decimals.fixed(dampingRatio, 2));
        if (landing.samples().isEmpty()) {
            return damping + "this jump has no landing";
        }
        return damping
                + (overshoot < LEAST_OVERSHOOT
                        ? "no overshoot"
                        : "overshoots " + Decimals.fixed(100 * overshoot, 1) + " cm")
                + (Double.isNaN(settleTime)
                        ? ", does not settle"
                        : ", settles in " + Decimals.fixed(settleTime, 2) + " s");
    }

    private static Settings smooth(Settings settings) {
        return TimingSettings.isExact(settings)
                ? settings.with(TimingSettings.TICK_RATE, Math.max(SMOOTH_RATE, settings.get(TimingSettings.TICK_RATE)))
                : settings;
    }

    private static double overshoot(Trace trace, double touchDown) {
        return IntStream.range(trace.rowAt(touchDown) + 1, trace.rows())
                .dropWhile(row -> trace.get(Channel.VERTICAL_VELOCITY, row) < 0)
                .mapToDouble(row -> trace.get(Channel.HEIGHT, row))
                .reduce(0, Math::max);
    }
}
