package dev.footwork.lab.reach;

import dev.footwork.lab.reach.ground.Grid;
import dev.footwork.motor.state.MotorState;
import dev.footwork.mover.Support;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A character at rest with no button held, from which a scout can set out. Nothing may change its state. */
record Camp(MotorState state, Trail trail, int tick) {
    Vector3dc feet() {
        return state.body.feet;
    }

    Vector3d place() {
        return Grid.placeOf(feet(), state.body.up);
    }

    boolean rides() {
        return state.ride.isRiding();
    }

    boolean floats() {
        return state.body.support == Support.WATER;
    }

    /** Whether it stands on ground that never moves. */
    boolean isOnFixedGround() {
        return state.body.isGrounded() && !rides();
    }

    Camp after(Route.Jump jump) {
        return new Camp(state, new Trail.Jumped(trail, jump), tick);
    }
}
