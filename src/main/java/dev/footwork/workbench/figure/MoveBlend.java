package dev.footwork.workbench.figure;

import dev.footwork.motor.state.MoveKind;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Lag;
import dev.footwork.replay.Trace;
import java.util.EnumMap;
import java.util.Map;

/**
 * How far the mannequin has eased into each move. Lengths are those of a figure {@link Skeleton#HEIGHT} tall.
 *
 * @param shares from 0 to 1 for each move that has any, adding up to 1
 * @param duckDepth metres by which the top of the body is lowered
 * @param ledgeRise metres from the feet up to the edge that the hands hold
 */
public record MoveBlend(Map<MoveKind, Double> shares, double duckDepth, double ledgeRise) {
    /** A dash lasts only about a fifth of a second, so a pose has to come quickly. */
    private static final double POSE_SECONDS = 0.045;

    /** The capsule shrinks at once, and the figure must be down before it slides under a roof. */
    private static final double DUCK_SECONDS = 0.03;

    static MoveBlend of(Trace trace, double time, double scale) {
        Map<MoveKind, Double> shares = new EnumMap<>(MoveKind.class);
        Lag.weigh(trace, time, POSE_SECONDS, (moment, weight) -> shares.merge(moment.move(), weight, Double::sum));
        return new MoveBlend(
                shares,
                Lag.of(trace, time, DUCK_SECONDS, Channel.DUCK_DEPTH) / scale,
                trace.at(time).get(Channel.LEDGE_RISE) / scale);
    }
}
