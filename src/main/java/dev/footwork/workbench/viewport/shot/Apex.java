package dev.footwork.workbench.viewport.shot;

import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.state.MoveKind;
import dev.footwork.motor.state.Phase;
import dev.footwork.mover.Support;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Cut;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Trace;
import java.util.Optional;

/**
 * The top of a jump.
 *
 * @param rise metres that the body is over its standing pose at take-off
 * @param radius the body's, in metres
 */
public record Apex(Moment moment, double rise, double radius) {
    /** An apex is marked for this many seconds. */
    private static final double SHOWN_SECONDS = 1.6;

    /** The latest apex that is still marked at the actor's time. */
    static Optional<Apex> of(Actor actor) {
        Trace trace = actor.trace();
        double time = actor.time();
        int first = trace.startOfStretch(time - SHOWN_SECONDS, time);
        for (int row = trace.rowAt(time); row > first; row--) {
            if (trace.phase(row) == Phase.FALL && isFlyingUp(trace, row - 1)) {
                int peak = trace.get(Channel.HEIGHT, row) > trace.get(Channel.HEIGHT, row - 1) ? row : row - 1;
                if (!isBounce(trace, takeOffBefore(trace, peak))) {
                    return Optional.of(at(actor, peak));
                }
            }
        }
        return Optional.empty();
    }

    /** A pull-up rises too, but its top is no apex. */
    private static boolean isFlyingUp(Trace trace, int row) {
        return trace.phase(row) == Phase.RISE && trace.move(row) != MoveKind.LEDGE;
    }

    /** Legs that throw the body up again after a landing must not take the label from the jump. */
    private static boolean isBounce(Trace trace, int takeOff) {
        return trace.phase(takeOff) == Phase.LAND
                && trace.get(Channel.JUMP_FLAG, Math.min(takeOff + 1, trace.rows() - 1)) == 0;
    }

    private static int takeOffBefore(Trace trace, int peak) {
        int takeOff = peak;
        while (takeOff > 0 && trace.support(takeOff) == Support.AIR && trace.cut(takeOff) == Cut.NONE) {
            takeOff--;
        }
        return takeOff;
    }

    private static Apex at(Actor actor, int peak) {
        Trace trace = actor.trace();
        int takeOff = takeOffBefore(trace, peak);
        double standing = trace.get(Channel.HEIGHT, takeOff) - trace.get(Channel.BODY_OFFSET, takeOff);
        return new Apex(
                new Moment(trace, peak, 0),
                trace.get(Channel.HEIGHT, peak) - standing,
                actor.settings().get(BodySettings.RADIUS));
    }
}
