package dev.footwork.replay;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.MotorState;
import org.jspecify.annotations.Nullable;

/**
 * All that a run needs to go on from one row of its trace. Nothing changes these copies.
 *
 * @param cut of the row after this one
 * @param previous the checkpoint before this one; as a chain, they are shared by traces without being copied
 */
record Checkpoint(
        int row,
        Settings settings,
        Clock clock,
        MotorState state,
        Playhead playhead,
        Cut cut,
        @Nullable Checkpoint previous) {

    /** Times rows by division, so that no error adds up. A change of tick rate starts a new clock. */
    record Clock(int firstRow, double firstTime, double tickRate) {
        double timeOf(int row) {
            return firstTime + (row - firstRow) / tickRate;
        }
    }

    Checkpoint latestAtOrBefore(int wantedRow) {
        Checkpoint checkpoint = this;
        while (checkpoint.row > wantedRow && checkpoint.previous != null) {
            checkpoint = checkpoint.previous;
        }
        return checkpoint;
    }
}
