package dev.footwork.replay;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.Spawn;
import dev.footwork.motor.state.MoveKind;
import dev.footwork.motor.state.Phase;
import dev.footwork.mover.Support;
import org.joml.Vector3d;

/** A trace at one time: {@code share} of the way from a row to the next. */
public record Moment(Trace trace, int row, double share) {

    public double get(Channel channel) {
        return trace.get(channel, row) + share * change(channel);
    }

    /** For a channel in degrees: it goes the shorter way round. */
    public double angle(Channel channel) {
        return trace.get(channel, row) + share * Angles.wrap(change(channel));
    }

    public boolean flag(Channel channel) {
        return trace.get(channel, row) != 0;
    }

    public Support support() {
        return trace.support(row);
    }

    public Phase phase() {
        return trace.phase(row);
    }

    public MoveKind move() {
        return trace.move(row);
    }

    public Vector3d feet() {
        return vector(Channel.X, Channel.Y, Channel.Z);
    }

    /** Where the feet would be if the body were in its standing pose over them. */
    public Vector3d bodyBase() {
        return feet().fma(get(Channel.BODY_OFFSET), up());
    }

    public Vector3d up() {
        return vector(Channel.UP_X, Channel.UP_Y, Channel.UP_Z).normalize();
    }

    public Vector3d groundNormal() {
        return vector(Channel.NORMAL_X, Channel.NORMAL_Y, Channel.NORMAL_Z).normalize();
    }

    /** Of the feet. */
    public Vector3d velocity() {
        return vector(Channel.VELOCITY_X, Channel.VELOCITY_Y, Channel.VELOCITY_Z);
    }

    /** At rest at this place and time, heading {@code yaw} degrees to the left of the run's heading. */
    public Spawn spawn(double yaw) {
        return Spawn.facing(feet(), direction(yaw), up()).at(get(Channel.LEVEL_TIME));
    }

    /** The unit direction across up that lies {@code yaw} degrees to the left of the heading. */
    public Vector3d direction(double yaw) {
        Vector3d up = up();
        Vector3d heading = Vectors.flatten(vector(Channel.HEADING_X, Channel.HEADING_Y, Channel.HEADING_Z), up);
        return Angles.turn(heading.normalize(), up, yaw, new Vector3d());
    }

    private Vector3d vector(Channel x, Channel y, Channel z) {
        return new Vector3d(get(x), get(y), get(z));
    }

    private double change(Channel channel) {
        return share == 0 ? 0 : trace.get(channel, row + 1) - trace.get(channel, row);
    }
}
