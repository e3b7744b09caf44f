package dev.footwork.motor.travel;

import dev.footwork.geometry.Surface;
import dev.footwork.geometry.Vectors;
import dev.footwork.motor.jump.Flight;
import dev.footwork.motor.jump.Legs;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import dev.footwork.motor.walk.WallBrake;
import dev.footwork.mover.Body;
import dev.footwork.mover.MoveReport;
import dev.footwork.mover.Mover;
import dev.footwork.mover.Support;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Hands a displacement to the mover, and carries what the mover found back into the legs and the phase. */
final class Travel {
    /** With no ground under them, bent legs reach out at this many metres a second, while the body flies on. */
    private static final double LEG_REACH_SPEED = 1;

    private final Mover mover;
    private final WallBrake wallBrake;
    private final Legs legs;
    private final Flight flight;
    private final Transitions transitions;
    private final Transfer transfer;
    private final Vector3d from = new Vector3d();
    private final Vector3d made = new Vector3d();
    private final Vector3d intended = new Vector3d();
    private final Vector3d withBelt = new Vector3d();

    Travel(Mover mover, WallBrake wallBrake, Legs legs, Flight flight, Transitions transitions, Transfer transfer) {
        this.flight = flight;
        this.transfer = transfer;
        this.mover = mover;
        this.wallBrake = wallBrake;
        this.legs = legs;
        this.transitions = transitions;
    }

    /** Moves a body that is on its legs. A crouch that has run off an edge keeps its level. */
    void onLegs(MotorState state, Vector3dc travel, double seconds) {
        Body body = state.body;
        from.set(body.feet);
        intended.set(carried(body, travel, seconds));
        MoveReport report;
        if (body.isGrounded()) {
            report = mover.walk(body, intended);
            legs.cushion(state, report.stepRise());
        } else {
            report = mover.fly(body, Vectors.flatten(intended, body.up), false);
            mover.deflect(body);
        }
        // The brake judges the walk by the way that was made, which on a belt is not the walk's alone.
        wallBrake.apply(state, report.blocked() && !body.isOnBelt(), body.feet.sub(from, made), intended, seconds);
        if (body.isOnBelt()) {
            transfer.noteMovedByGround(state);
        }
        if (body.isGrounded()) {
            transitions.stepAcross(state);
        } else {
            transitions.walkOff(state);
        }
    }

    /** A walk's travel together with what a belt adds in that time. It is valid until the next call. */
    Vector3dc carried(Body body, Vector3dc travel, double seconds) {
        return body.isOnBelt() ? travel.fma(seconds, body.belt, withBelt) : travel;
    }

    /** Flies the body. The caller sets the velocity for the share that was made, and then calls {@link #arrive}. */
    MoveReport fly(MotorState state, Vector3dc travel, double seconds, boolean rising) {
        Body body = state.body;
        boolean reaching = !rising && body.support != Support.SLIDE && !flight.isSuspended();
        double reach = reaching ? Math.min(state.legs.depth, LEG_REACH_SPEED * seconds) : 0;
        from.set(body.feet);
        MoveReport report = mover.fly(body, travel.fma(-reach, body.up, intended), rising);
        state.legs.depth -= reach * report.share();
        state.riseInAir += body.feet.sub(from, made).dot(body.up);
        return report;
    }

    /** Ends a flight that lasted {@code seconds}, with {@code fall} metres of descent left for the legs to take. */
    void arrive(MotorState state, MoveReport report, double seconds, double fall) {
        Body body = state.body;
        mover.deflect(body);
        wallBrake.apply(state, report.blocked() && report.share() == 1, made, intended, seconds);
        state.jump.holding &= !report.hitCeiling();
        if (body.isGrounded()) {
            transitions.touchDown(state, fall);
        } else {
            state.phase = Flight.phaseOf(body);
        }
    }

    /**
     * Spends the rest of an engine-style tick, after a floor or a ceiling cut its flight short, moving level. A pad's
     * throw starts with the next tick, as a jump would.
     */
    void carryOn(MotorState state, double seconds) {
        Body body = state.body;
        body.velocity.mul(seconds, made);
        if (body.isGrounded()) {
            onLegs(state, made, seconds);
        } else if (state.phase != Phase.RISE) {
            arrive(state, fly(state, Vectors.flatten(made, body.up), seconds, false), seconds, 0);
        }
    }

    /** Shifts a body that has just met a floor or a ceiling by the level part of a tiny offset, taking no time. */
    void nudge(MotorState state, Vector3d offset) {
        Body body = state.body;
        if (body.isGrounded()) {
            Surface landedOn = body.surface;
            mover.walk(body, offset);
            if (!body.isGrounded()) {
                transitions.loseFooting(state);
            } else if (!body.surface.equals(landedOn)) {
                transitions.stepAcross(state);
            }
        } else {
            mover.fly(body, Vectors.flatten(offset, body.up), true);
        }
    }
}
