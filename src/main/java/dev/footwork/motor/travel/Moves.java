package dev.footwork.motor.travel;

import dev.footwork.motor.jump.Flight;
import dev.footwork.motor.jump.JumpRules;
import dev.footwork.motor.state.Intent;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.walk.Walk;
import java.util.List;

/** The moves that a preset has on. It gathers their amendments, and hands them to the walk and the flight. */
final class Moves {
    /** The most urgent first. */
    private final Move[] moves;

    private final Intent intent;
    private final Walk walk;
    private final Flight flight;
    private final Drive drive = new Drive();

    Moves(MotorParts parts, List<Move> moves) {
        this.moves = moves.toArray(Move[]::new);
        intent = parts.intent;
        walk = parts.walk;
        flight = parts.flight;
    }

    /**
     * A move that turns the figure does so afresh each time, so the stick has it back the moment that the move ends.
     */
    void react(MotorState state) {
        if (areAnyOn()) {
            intent.faceStick(state);
        }
        for (Move move : moves) {
            move.react(state);
        }
    }

    /** Returns the seconds until the first amendment runs out. The most urgent move writes last, and so wins. */
    double amend(MotorState state) {
        if (!areAnyOn()) {
            return Drive.FOR_NOW;
        }
        drive.clear();
        double seconds = Drive.FOR_NOW;
        for (int i = moves.length - 1; i >= 0; i--) {
            double holds = moves[i].amend(state, drive);
            seconds = holds > JumpRules.TIME_TOLERANCE ? Math.min(seconds, holds) : seconds;
        }
        walk.amend(drive.walk, drive.speedCap);
        double fallCap = state.body.isGrounded() ? Double.POSITIVE_INFINITY : drive.fallCap;
        flight.amend(drive.suspended, fallCap);
        if (state.body.verticalVelocity() < -fallCap) {
            state.body.setVerticalVelocity(-fallCap);
        }
        return seconds;
    }

    boolean areAnyOn() {
        return moves.length > 0;
    }

    /** Whether the latest amendments asked to be told where the surroundings change. */
    boolean areWatching() {
        return drive.watching;
    }

    boolean wouldReact(MotorState trial) {
        for (Move move : moves) {
            if (move.wouldReact(trial)) {
                return true;
            }
        }
        return false;
    }

    void age(MotorState state, double seconds) {
        for (Move move : moves) {
            move.age(state, seconds);
        }
    }
}
