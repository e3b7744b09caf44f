package dev.footwork.workbench.model.view;

import dev.footwork.geometry.Angles;
import dev.footwork.motor.settings.Decimals;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The line between two points of a level, and the up that its rise is measured along. */
public record Ruler(Vector3dc from, Vector3dc to, Vector3dc up) {
    public double distance() {
        return from.distance(to);
    }

    /** Negative when the second point is the lower. */
    public double rise() {
        return to.sub(from, new Vector3d()).dot(up);
    }

    /** The distance as seen from above. */
    public double across() {
        return from.distance(corner());
    }

    /** In degrees from level, up or down. */
    public double slope() {
        return Angles.atan2(Math.abs(rise()), across());
    }

    /** Straight under or over the second point, and level with the first. */
    public Vector3d corner() {
        return to.fma(-rise(), up, new Vector3d());
    }

    public String text() {
        return "Distance %s m      Across %s m      Rise %s m      Slope %s°"
                .formatted(
                        Decimals.fixed(distance(), 2),
                        Decimals.fixed(across(), 2),
                        Decimals.fixed(rise(), 2),
                        Decimals.fixed(slope(), 1));
    }
}
