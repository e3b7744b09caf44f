package dev.footwork.lab.reach;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Vectors;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.state.MotorState;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Directions that follow the lines of the grid, wherever up is. */
final class Compass {
    /** Under this squared length, the X axis is too near to up to give a direction across it. */
    private static final double NEARLY_UPRIGHT = 0.25;

    private Compass() {}

    /** A unit direction at right angles to {@code up}. */
    static Vector3d across(Vector3dc up) {
        Vector3d east = Vectors.flatten(new Vector3d(1, 0, 0), up);
        return (east.lengthSquared() < NEARLY_UPRIGHT ? Vectors.flatten(east.set(0, 0, 1), up) : east).normalize();
    }

    /** The look that is so many degrees to the left of that direction. */
    static double yaw(MotorState state, double degrees) {
        return Decimals.round(Angles.wrap(yawOf(state, across(state.body.up)) + degrees), 2);
    }

    static double yawTo(MotorState state, Vector3dc point) {
        return Decimals.round(yawOf(state, point.sub(state.body.feet, new Vector3d())), 2);
    }

    static Vector3d directionOf(MotorState state, double yaw) {
        return Angles.turn(state.heading, state.body.up, yaw, new Vector3d());
    }

    private static double yawOf(MotorState state, Vector3d direction) {
        return state.yawOf(direction, direction);
    }
}
