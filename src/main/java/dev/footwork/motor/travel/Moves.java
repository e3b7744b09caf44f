package dev.footwork.motor.travel;

import dev.footwork.motor.jump.Flight;
import dev.footwork.motor.jump.JumpRules;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.walk.Walk;
import dev.footwork.mover.Support;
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
        walk.override(drive.walk);
        double fallCap = state.body.support == Support.AIR ? drive.fallCap : Double.POSITIVE_INFINITY;
        flight.amend(drive.gravityScale, fallCap);
        if (state.body.verticalVelocity() < -fallCap) {
            state.body.setVerticalVelocity(-fallCap);
        }
        return seconds;
    }

    void age(MotorState state, double seconds) {
        for (Move move : moves) {
            move.age(state, seconds);
        }
    }
}
