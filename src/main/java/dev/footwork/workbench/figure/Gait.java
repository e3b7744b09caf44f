package dev.footwork.workbench.figure;

import dev.footwork.mover.Support;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Lag;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Trace;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * What the mannequin is doing. Lengths are those of a figure {@link Skeleton#HEIGHT} tall.
 *
 * @param sink metres that the hips are under full stretch
 * @param cycles strides of two steps made so far
 * @param velocity metres a second over the ground, in the figure's frame: x right, y up, -z ahead
 * @param effort the motor's speed blend, in metres a second
 * @param airborne from 0 on the ground to 1 in a jump or a fall
 * @param falling from 0 in the jump pose to 1 in the fall pose
 * @param climbing from 0 to 1 on a ladder
 * @param swimming from 0 to 1 in water
 */
public record Gait(
        double sink,
        double cycles,
        Vector3dc velocity,
        double effort,
        double airborne,
        double falling,
        double climbing,
        double swimming,
        MoveBlend moves) {

    private static final double AIR_BLEND_SECONDS = 0.05;
    private static final double FALL_BLEND_SECONDS = 0.22;

    /** Reads the motor's animation values, for a body {@code scale} times the mannequin's height. */
    public static Gait of(Trace trace, double time, double scale) {
        Moment now = trace.at(time);
        double facing = now.angle(Channel.FACING);
        Vector3d velocity = now.velocity().div(scale);
        return new Gait(
                (now.get(Channel.LEG_DEPTH) - now.get(Channel.STEP_LAG)) / scale,
                now.get(Channel.STRIDE_CYCLES),
                new Vector3d(velocity.dot(now.direction(facing - 90)), 0, -velocity.dot(now.direction(facing))),
                now.get(Channel.SPEED_BLEND) / scale,
                Lag.fade(trace, time, AIR_BLEND_SECONDS, Gait::isAirborne),
                Lag.fade(trace, time, FALL_BLEND_SECONDS, moment -> moment.flag(Channel.FREE_FALL_FLAG)),
                Lag.fade(trace, time, AIR_BLEND_SECONDS, moment -> moment.support() == Support.LADDER),
                Lag.fade(trace, time, FALL_BLEND_SECONDS, moment -> moment.support() == Support.WATER),
                MoveBlend.of(trace, time, scale));
    }

    /** From 0 at a standstill to 1 at a full run. */
    double run() {
        return Math.min(1, velocity.length() / Skeleton.FULL_RUN_SPEED);
    }

    /** A short drop, which is neither a jump nor yet a free fall, does not break the stride. */
    private static boolean isAirborne(Moment moment) {
        return !moment.flag(Channel.GROUNDED_FLAG)
                && (moment.flag(Channel.JUMP_FLAG) || moment.flag(Channel.FREE_FALL_FLAG));
    }
}
