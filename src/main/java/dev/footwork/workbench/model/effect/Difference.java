package dev.footwork.workbench.model.effect;

import dev.footwork.geometry.Angles;
import dev.footwork.mover.Support;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Trace;
import dev.footwork.workbench.model.view.Stretch;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * How far a nudged run is from the run on show, in one part at one row.
 *
 * <p>Only velocities, the facing and the depth of a duck are compared. Places would differ for ever after the first
 * change, although the character moves just as it did.
 *
 * @param tick the tick that led to the row
 * @param size in multiples of the least difference that is plain to see
 */
record Difference(Stretch tick, Part part, double size) {
    /** In metres a second. */
    private static final double PLAIN_SPEED = 0.1;

    private static final double PLAIN_DEGREES = 2;
    private static final double PLAIN_METRES = 0.02;

    /** A smaller size is rounding. */
    private static final double LEAST_SIZE = 0.001;

    /** Lift-offs that are further apart than this many seconds belong to different jumps. */
    private static final double LONGEST_DELAY = 0.3;

    static List<Difference> between(Trace shown, Trace nudged) {
        List<Difference> found = new ArrayList<>();
        double delay = 0;
        boolean bouncing = false;
        for (int row = 1; row < shown.rows(); row++) {
            Moment now = new Moment(shown, row, 0);
            Stretch tick = new Stretch(shown.time(row - 1), shown.time(row));
            if (now.support() != Support.AIR) {
                delay = 0;
                bouncing = false;
            } else if (now.get(Channel.SINCE_LIFT_OFF) >= 0) {
                delay = delayOfLiftOff(nudged, tick.to() - now.get(Channel.SINCE_LIFT_OFF));
                bouncing = !now.flag(Channel.JUMP_FLAG);
            }
            Moment other = nudged.at(tick.to());
            // The same arc a moment later is no change to the arc.
            double vertical = gap(Channel.VERTICAL_VELOCITY, now, nudged.at(tick.to() + delay));
            double across = Math.hypot(gap(Channel.VELOCITY_X, now, other), gap(Channel.VELOCITY_Z, now, other));
            double turn = Math.abs(Angles.wrap(now.angle(Channel.FACING) - other.angle(Channel.FACING)));
            Stream.of(
                            new Difference(tick, bouncing ? Part.LANDING : Part.upAndDown(now), vertical / PLAIN_SPEED),
                            new Difference(tick, Part.across(now), across / PLAIN_SPEED),
                            new Difference(tick, Part.TURN, turn / PLAIN_DEGREES),
                            new Difference(tick, Part.DUCK, gap(Channel.DUCK_DEPTH, now, other) / PLAIN_METRES))
                    .filter(difference -> difference.size >= LEAST_SIZE)
                    .forEach(found::add);
        }
        return found;
    }

    private static double delayOfLiftOff(Trace nudged, double liftOff) {
        return nudged.liftOffAfter(liftOff - LONGEST_DELAY)
                .map(time -> time - liftOff)
                .filter(delay -> delay <= LONGEST_DELAY)
                .orElse(0.0);
    }

    private static double gap(Channel channel, Moment one, Moment other) {
        return Math.abs(one.get(channel) - other.get(channel));
    }
}
