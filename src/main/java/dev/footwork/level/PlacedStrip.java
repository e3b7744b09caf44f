package dev.footwork.level;

import dev.footwork.geometry.Pose;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The gravity of a Möbius strip that has been turned and moved. */
public record PlacedStrip(MobiusStrip strip, Pose pose) implements GravityField {
    @Override
    public Vector3d up(Vector3dc position, Vector3d result) {
        return pose.directionToLevel(strip.up(pose.toLocal(result.set(position)), result));
    }

    @Override
    public double altitude(Vector3dc position) {
        return strip.altitude(pose.local(position, 0), pose.local(position, 1), pose.local(position, 2));
    }
}
