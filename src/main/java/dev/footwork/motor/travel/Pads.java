package dev.footwork.motor.travel;

import dev.footwork.geometry.Surface;
import dev.footwork.geometry.Vectors;
import dev.footwork.motor.jump.Flight;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.Intent;
import dev.footwork.motor.state.JumpState;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import dev.footwork.motor.state.TickReport;
import dev.footwork.mover.Body;
import dev.footwork.mover.Support;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Ground that sets the velocity of whoever lands or steps on it. A launch that points away from the ground throws the
 * character, and one that lies along the ground only boosts it.
 */
public final class Pads {
    /** In metres a second. A throw that left the ground more slowly would be a shiver of hops too small to see. */
    private static final double LEAST_THROW = 0.5;

    private final Transfer transfer;
    private final TickReport report;
    private final Vector3d level = new Vector3d();

    Pads(Transfer transfer, TickReport report) {
        this.transfer = transfer;
        this.report = report;
    }

    /** Launches a character that was put on a pad, and keeps the jump button from changing a throw as it rises. */
    public void startTick(MotorState state, Intent intent) {
        Body body = state.body;
        if (body.isGrounded()) {
            meet(state);
        }
        if (body.isGrounded() || !body.pad.launches()) {
            return;
        }
        if (state.phase == Phase.RISE && !state.jump.jumping) {
            intent.buttons.takePress(Button.JUMP);
        } else {
            body.pad = Surface.PLAIN;
        }
    }

    /** For a body on the ground. A boost acts once, however long the body stays on it. */
    void meet(MotorState state) {
        Body body = state.body;
        Surface ground = body.surface;
        if (!ground.launches()) {
            body.pad = Surface.PLAIN;
            return;
        }
        if (ground.launch().dot(body.groundNormal) >= LEAST_THROW) {
            throwBody(state, ground.launch());
        } else if (!ground.equals(body.pad)) {
            Vectors.flatten(body.velocity.set(ground.launch()), body.groundNormal);
            takeOver(state);
        }
        body.pad = ground;
    }

    /** The level part is a drift, or air control would brake it at once, and no pad could be aimed. */
    private void throwBody(MotorState state, Vector3dc launch) {
        Body body = state.body;
        body.velocity.set(launch);
        body.belt.zero();
        state.holdBy(Support.AIR);
        state.jump.sincePress = JumpState.NEVER;
        state.riseInAir = 0;
        transfer.leave(state);
        state.ride.drift.add(Vectors.flatten(level.set(launch), body.up));
        state.phase = Flight.phaseOf(body);
        report.noteLiftOff(launch.length());
        takeOver(state);
    }

    /** Ends any move that would overwrite the new velocity, and lets the walk carry on from it. */
    private void takeOver(MotorState state) {
        state.moves.endMoves();
        transfer.noteMovedByGround(state);
    }
}
