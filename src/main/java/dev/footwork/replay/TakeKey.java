package dev.footwork.replay;

import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Sets some controls at a moment of a take. Those that are null stay as they were.
 *
 * @param time seconds from the take's start
 * @param yaw degrees to the left of the spawn's heading
 * @param pitch degrees below level
 * @param toward a point that the look yaw stays on, until a key sets the yaw
 */
public record TakeKey(
        double time,
        @Nullable Stick move,
        @Nullable Double yaw,
        @Nullable Double pitch,
        @Nullable Boolean jump,
        @Nullable Boolean sprint,
        @Nullable Vector3dc toward) {

    public static TakeKey at(double time) {
        return new TakeKey(time, null, null, null, null, null, null);
    }

    public TakeKey moving(double right, double forward) {
        return new TakeKey(time, new Stick(right, forward), yaw, pitch, jump, sprint, toward);
    }

    public TakeKey looking(double lookYaw, double lookPitch) {
        return new TakeKey(time, move, lookYaw, lookPitch, jump, sprint, toward);
    }

    public TakeKey jumping(boolean held) {
        return new TakeKey(time, move, yaw, pitch, held, sprint, toward);
    }

    public TakeKey sprinting(boolean held) {
        return new TakeKey(time, move, yaw, pitch, jump, held, toward);
    }

    /** One key that sets the controls as this one and then a later one do. */
    TakeKey then(TakeKey later) {
        boolean aims = later.yaw != null || later.toward != null;
        return new TakeKey(
                time,
                later.move == null ? move : later.move,
                aims ? later.yaw : yaw,
                later.pitch == null ? pitch : later.pitch,
                later.jump == null ? jump : later.jump,
                later.sprint == null ? sprint : later.sprint,
                aims ? later.toward : toward);
    }

    /** So much later, but not before 0, and looking so many degrees further left. */
    TakeKey shifted(double seconds, double degrees) {
        return new TakeKey(
                Math.max(0, time + seconds), move, yaw == null ? null : yaw + degrees, pitch, jump, sprint, toward);
    }
}
