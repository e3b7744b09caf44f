package dev.footwork.motor.travel;

import dev.footwork.motor.jump.Flight;
import dev.footwork.motor.jump.JumpRules;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.walk.Walk;
import java.util.List;

/** The moves that a preset has on. It gathers their amendments, and hands them to the walk and the flight. */
final class Moves {
    /** The most urgent first. */
    private final Move[] moves;

    private final Walk walk;
    private final Flight flight;
    private final Drive drive = new Drive();

    Moves(MotorParts parts, List<Move> moves) {
        this.moves = moves.toArray(Move[]::new);
        walk = parts.walk;
        flight = parts.flight;
    }

    void react(MotorState state) {
        for (Move move : moves) {
            move.react(state);
        }
    }

    /** Returns the seconds until the first amendment runs out. The most urgent move writes last, and so wins. */
    double amend(MotorState state) {
        if (moves.length == 0) {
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
