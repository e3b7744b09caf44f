package dev.footwork.motor.travel;

import dev.footwork.motor.state.MotorState;
import dev.footwork.mover.Body;

/**
 * Finds the moment inside a span at which a move's surroundings change: a wall comes within reach, a roof ends, or the
 * ground bends. No formula gives that moment in a level of any shape. So the span is rehearsed on a copy of the
 * character, and halved until the moment is known.
 */
final class Lookahead {
    /** At the speed of a dash this is 0.2 mm, in seconds. */
    private static final double PRECISION = 1e-5;

    /** A long span is looked at every so many metres, or a fast body could pass a whole ledge unseen. */
    private static final double LOOK_SPACING = 0.25;

    private static final int MAX_LOOKS = 16;

    /** Rough ground changes all the time. After so many cuts, the rest of a tick is played without looking. */
    private static final int MAX_CUTS = 8;

    /** Ground whose normal has turned by less than this, in radians, is the same ground. */
    private static final double SAME_GROUND = 1e-3;

    /** Takes a copy of the character so many seconds on, and changes nothing else. */
    interface Rehearsal {
        void play(MotorState trial, double seconds);
    }

    private final Moves moves;
    private final Rehearsal rehearsal;
    private final MotorState trial = new MotorState();
    private int cuts;

    Lookahead(Moves moves, Rehearsal rehearsal) {
        this.moves = moves;
        this.rehearsal = rehearsal;
    }

    void startTick() {
        cuts = 0;
    }

    /** Seconds until just after the first change, or all of {@code seconds} if there is none. */
    double untilChange(MotorState state, double seconds) {
        if (!moves.areWatching() || cuts == MAX_CUTS) {
            return seconds;
        }
        int looks = (int) Math.min(MAX_LOOKS, 1 + state.body.velocity.length() * seconds / LOOK_SPACING);
        for (int look = 1; look <= looks; look++) {
            double time = look == looks ? seconds : seconds * look / looks;
            if (hasChangedAfter(state, time)) {
                cuts++;
                return narrow(state, seconds * (look - 1) / looks, time);
            }
        }
        return seconds;
    }

    private double narrow(MotorState state, double unchanged, double changed) {
        double before = unchanged;
        double after = changed;
        while (after - before > PRECISION) {
            double middle = (before + after) / 2;
            if (hasChangedAfter(state, middle)) {
                after = middle;
            } else {
                before = middle;
            }
        }
        return after;
    }

    private boolean hasChangedAfter(MotorState state, double seconds) {
        rehearsal.play(trial.set(state), seconds);
        Body body = state.body;
        boolean groundChanged = body.isGrounded()
                && !(trial.body.isGrounded() && trial.body.groundNormal.equals(body.groundNormal, SAME_GROUND));
        return groundChanged || moves.wouldReact(trial);
    }
}
