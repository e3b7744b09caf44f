package dev.footwork.motor.travel;

import dev.footwork.level.LevelCollider;
import dev.footwork.motor.state.MotorState;
import dev.footwork.mover.Body;

/**
 * Finds the moment inside a span at which a move's surroundings change: a wall comes within reach, a roof ends, or the
 * ground bends. Near ice, mud, a belt or a pad it also finds where the surface changes. No formula gives that moment in
 * a level of any shape. So the span is rehearsed on a copy of the character, and halved until the moment is known.
 */
final class Lookahead {
    /** At the speed of a dash this is 0.2 mm, in seconds. */
    private static final double PRECISION = 1e-5;

    /** Ice keeps an error in speed for seconds, so the edge of a surface is found more finely. */
    private static final double SURFACE_PRECISION = 1e-7;

    /** Surfaces are watched from this many metres further off than a span can go. */
    private static final double SURFACE_MARGIN = 1;

    /**
     * A belt can keep turning a walker back at its edge, so that there is no last crossing to find. The rest of such a
     * tick is played in spans of this share of it, which are too short to show as a shake.
     */
    private static final double TREADING_SHARE = 1.0 / 128;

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

    private final MotorParts parts;
    private final Moves moves;
    private final Rehearsal rehearsal;
    private final MotorState trial = new MotorState();
    private int cuts;
    private int crossings;

    /** Whether the latest change that was seen was one of surface. */
    private boolean crossed;

    Lookahead(MotorParts parts, Moves moves, Rehearsal rehearsal) {
        this.parts = parts;
        this.moves = moves;
        this.rehearsal = rehearsal;
    }

    void startTick() {
        cuts = 0;
        crossings = 0;
    }

    /** Seconds until just after the first change, or all of {@code seconds} if there is none. */
    double untilChange(MotorState state, double seconds) {
        if (crossings == MAX_CUTS && state.body.isGrounded()) {
            return Math.min(seconds, TREADING_SHARE * parts.tickSeconds);
        }
        if (!areMovesWatching() && !isNearSurface(state.body, seconds)) {
            return seconds;
        }
        int looks = (int) Math.min(MAX_LOOKS, 1 + speedOf(state.body) * seconds / LOOK_SPACING);
        for (int look = 1; look <= looks; look++) {
            double time = look == looks ? seconds : seconds * look / looks;
            if (hasChangedAfter(state, time)) {
                double moment = narrow(state, seconds * (look - 1) / looks, time);
                crossings += crossed ? 1 : 0;
                cuts += crossed ? 0 : 1;
                return moment;
            }
        }
        return seconds;
    }

    private boolean areMovesWatching() {
        return moves.areWatching() && cuts < MAX_CUTS;
    }

    private boolean isNearSurface(Body body, double seconds) {
        LevelCollider solids = parts.mover.solids();
        return solids.hasSurfaces()
                && body.isGrounded()
                && solids.hasSurfaceNear(body.feet, (speedOf(body) + parts.intent.topSpeed) * seconds + SURFACE_MARGIN);
    }

    private static double speedOf(Body body) {
        return body.velocity.length() + body.belt.length();
    }

    private double narrow(MotorState state, double unchanged, double changed) {
        double before = unchanged;
        double after = changed;
        while (after - before > (crossed ? SURFACE_PRECISION : PRECISION)) {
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
        boolean crosses = state.body.isGrounded() && !trial.body.surface.equals(state.body.surface);
        boolean changed = crosses || (areMovesWatching() && concernsMoves(state.body));
        crossed = changed ? crosses : crossed;
        return changed;
    }

    private boolean concernsMoves(Body body) {
        boolean groundChanged = body.isGrounded()
                && !(trial.body.isGrounded() && trial.body.groundNormal.equals(body.groundNormal, SAME_GROUND));
        return groundChanged || moves.wouldReact(trial);
    }
}
