package dev.footwork.replay;

import java.util.Arrays;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/**
 * Smooths anything read from a trace, as a follower that lags behind it would.
 *
 * <p>It is a weighted mean of the recent past and keeps no state, so a view looks the same whether it was played to or
 * scrubbed to. A respawn or a rejoin starts it afresh.
 */
public final class Lag {
    private static final int SAMPLES = 32;

    /** How far back to look, in lag times. The weight left out is 0.3 %. */
    private static final double WINDOW = 4;

    /** How a critically damped spring answers a blip, at even steps: t exp(-2 t), with t in lag times. */
    private static final double[] WEIGHTS = IntStream.range(0, SAMPLES)
            .mapToDouble(i -> age(i) * StrictMath.exp(-2 * age(i)))
            .toArray();

    private static final double TOTAL_WEIGHT = Arrays.stream(WEIGHTS).sum();

    private Lag() {}

    /** What a follower that trails by {@code seconds} shows at {@code time}. */
    public static Vector3d vector(Trace trace, double time, double seconds, Function<Moment, Vector3d> reading) {
        Vector3d sum = new Vector3d();
        weigh(trace, time, seconds, (moment, weight) -> sum.fma(weight, reading.apply(moment)));
        return sum;
    }

    /** Hands over the moments of that mean, newest first, with weights that add up to 1. */
    public static void weigh(Trace trace, double time, double seconds, ObjDoubleConsumer<Moment> adder) {
        if (seconds == 0) {
            adder.accept(trace.at(time), 1);
            return;
        }
        double earliest = trace.time(trace.startOfStretch(time - WINDOW * seconds, time));
        for (int i = 0; i < SAMPLES; i++) {
            adder.accept(trace.at(Math.max(earliest, time - age(i) * seconds)), WEIGHTS[i] / TOTAL_WEIGHT);
        }
    }

    /** A flag that fades between 0 and 1. */
    public static double fade(Trace trace, double time, double seconds, Predicate<Moment> flag) {
        return vector(trace, time, seconds, moment -> new Vector3d(flag.test(moment) ? 1 : 0)).x;
    }

    /** A channel that changes in steps, smoothed. */
    public static double of(Trace trace, double time, double seconds, Channel channel) {
        return vector(trace, time, seconds, moment -> new Vector3d(moment.get(channel))).x;
    }

    private static double age(int sample) {
        return WINDOW * (sample + 0.5) / SAMPLES;
    }
}
