package dev.footwork.motor.travel;

import dev.footwork.level.LevelCollider;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.motor.state.TickReport;
import dev.footwork.mover.Mover;
import dev.footwork.mover.PlatformMove;

/**
 * Takes the level's moving solids through one tick, around the character's own move.
 *
 * <p>The character moves among solids that stand still. Its carrier goes first, and so does any solid that can go
 * without touching it. The others go last, and push. So nothing that is moving away blocks the character, and nothing
 * that it outruns hurries it.
 */
public final class Platforms {
    private final double tickSeconds;
    private final LevelCollider solids;
    private final PlatformMove mover;
    private final Transfer transfer;
    private final Transitions transitions;
    private final TickReport report;

    Platforms(double tickSeconds, Mover mover, Transfer transfer, Transitions transitions, TickReport report) {
        this.tickSeconds = tickSeconds;
        this.solids = mover.solids();
        this.mover = mover.platforms();
        this.transfer = transfer;
        this.transitions = transitions;
        this.report = report;
    }

    public void goFirst(MotorState state) {
        solids.at(state.time);
        passThoseThatAreClear(state);
        if (state.ride.isRiding()) {
            advance(state, state.ride.carrier);
            passThoseThatAreClear(state);
        }
    }

    /** This ends the tick on the level's clock. */
    public void goLast(MotorState state) {
        report.elapsed = tickSeconds;
        if (state.ride.isRiding()) {
            advance(state, state.ride.carrier);
        }
        for (int platform = 0; platform < solids.platformCount(); platform++) {
            advance(state, platform);
        }
        state.time += tickSeconds;
        transfer.noteCarried(state);
    }

    private void passThoseThatAreClear(MotorState state) {
        for (int platform = 0; platform < solids.platformCount(); platform++) {
            if (platform != state.ride.carrier) {
                mover.passIfClear(state.body, platform, state.time + tickSeconds);
            }
        }
    }

    private void advance(MotorState state, int platform) {
        double end = state.time + tickSeconds;
        // Leaving a platform takes it back in time, which may leave an overlap even if it has caught up since.
        boolean done = solids.platform(platform).time() >= end && !report.changedCarrier;
        if (done || report.has(TickEvent.CRUSHED)) {
            return;
        }
        boolean riding = platform == state.ride.carrier;
        boolean wasGrounded = state.body.isGrounded();
        if (riding) {
            transfer.turnWithCarrier(state, end);
        }
        if (mover.advance(state.body, platform, end, riding)) {
            followSupport(state, wasGrounded);
        } else {
            report.note(TickEvent.CRUSHED);
        }
    }

    private void followSupport(MotorState state, boolean wasGrounded) {
        if (!state.body.isGrounded()) {
            if (wasGrounded) {
                transitions.walkOff(state);
            }
        } else if (state.isOnLegs() && (wasGrounded || state.phase.isWindUp())) {
            transitions.stepAcross(state);
        } else {
            transitions.touchDown(state, 0);
        }
    }
}
