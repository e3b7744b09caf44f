package dev.footwork.lab.fit.play;

import dev.footwork.lab.fit.motion.Series;
import dev.footwork.motor.settings.Range;
import java.util.ArrayList;
import java.util.List;

/**
 * A jump whose button changes between ticks. The motor reads the button once a tick, which would leave a search no
 * slope to follow, so this mixes the arcs that have each change at the tick before and at the tick after.
 */
final class Blend {
    /** From within a sample or so of the best start, so many of Newton's steps find it. */
    private static final int SLIDES = 3;

    private record Share(Arc arc, double weight) {}

    private final Share[] shares;
    private final double tickRate;

    private Blend(List<Share> shares, double tickRate) {
        this.shares = shares.toArray(Share[]::new);
        this.tickRate = tickRate;
    }

    /** The button comes up, goes down again, and so on, so many ticks after the press. */
    static Blend of(Rehearsal rehearsal, double[] ticks, boolean ofFeet) {
        List<Integer> early = Arc.plan(ticks, Math::floor);
        List<Share> shares = new ArrayList<>();
        double rest = 1;
        for (int i = 0; i < ticks.length; i++) {
            double weight = Double.isFinite(ticks[i]) ? ticks[i] - early.get(i) : 0;
            if (weight > 0) {
                List<Integer> late = new ArrayList<>(early);
                late.set(i, early.get(i) + 1);
                shares.add(new Share(rehearsal.arc(late, ofFeet), weight));
                rest -= weight;
            }
        }
        shares.add(new Share(rehearsal.arc(early, ofFeet), rest));
        return new Blend(shares, rehearsal.tickRate());
    }

    /** From the press until the body first rises to a height. */
    double secondsUntil(double height) {
        double ticks = 0;
        for (Share share : shares) {
            ticks += share.weight * share.arc.ticksUntil(height);
        }
        return ticks / tickRate;
    }

    /** The metres by which it misses each sample, if it is pressed at {@code start}. */
    double[] misses(Series samples, double start) {
        double[] misses = new double[samples.size()];
        for (int sample = 0; sample < misses.length; sample++) {
            misses[sample] = at((samples.time(sample) - start) * tickRate) - samples.value(sample);
        }
        return misses;
    }

    /** The time of the press, near a rough one, that leaves the least squared misses. */
    double bestStart(Series samples, double rough) {
        Range steps = new Range(-samples.spacing(), samples.spacing());
        double start = rough;
        for (int slide = 0; slide < SLIDES && samples.size() > 1; slide++) {
            double pull = 0;
            double stiffness = Double.MIN_NORMAL;
            for (int sample = 0; sample < samples.size(); sample++) {
                double ticks = (samples.time(sample) - start) * tickRate;
                double speed = (at(ticks + 0.5) - at(ticks - 0.5)) * tickRate;
                pull += speed * (at(ticks) - samples.value(sample));
                stiffness += speed * speed;
            }
            start += steps.clamp(pull / stiffness);
        }
        return start;
    }

    private double at(double ticks) {
        double height = 0;
        for (Share share : shares) {
            height += share.weight * share.arc.at(ticks);
        }
        return height;
    }
}
