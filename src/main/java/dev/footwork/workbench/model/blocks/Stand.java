package dev.footwork.workbench.model.blocks;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Pose;
import dev.footwork.level.Block;
import dev.footwork.level.Spawn;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Where a block stands, and which way it faces. This is how a designer thinks of it, while a file gives its centre and
 * three angles.
 *
 * @param foot the middle of its bottom
 * @param up its own unit +Y
 * @param ahead its own unit -Z, toward which a ramp rises
 */
public record Stand(Vector3dc foot, Vector3dc up, Vector3dc ahead) {
    /** Under this cosine of the turn about Y, the turns about X and Z have one axis and cannot be told apart. */
    private static final double GIMBAL_LOCK = 1e-7;

    public static Stand of(Block block) {
        Pose pose = block.pose();
        return new Stand(
                pose.toLevel(new Vector3d(0, -block.size().y() / 2, 0)),
                pose.directionToLevel(new Vector3d(0, 1, 0)),
                pose.directionToLevel(new Vector3d(0, 0, -1)));
    }

    Vector3d right() {
        return ahead.cross(up, new Vector3d());
    }

    /** Degrees to the left of -Z, counted as a spawn's yaw is. */
    double yaw() {
        return Spawn.facing(foot, ahead, up).yaw();
    }

    Stand facing(double yaw) {
        return new Stand(foot, up, new Spawn(foot, yaw).heading(up));
    }

    Stand shifted(double metres, Vector3dc direction) {
        return new Stand(foot.fma(metres, direction, new Vector3d()), up, ahead);
    }

    /** A block like the given one, with a size of its own, that stands here. */
    Block carry(Block block, Vector3dc size) {
        Vector3d centre = Snap.tidy(foot.fma(size.y() / 2, up, new Vector3d()));
        return new Block(block.shape(), Snap.tidy(size), centre, Snap.tidy(rotation()), block.steps());
    }

    /** Of the two sets of angles that give this frame, it is the one in which an upright block turns about Y alone. */
    private Vector3d rotation() {
        Vector3d right = right();
        double cosine = Math.hypot(right.x, right.y);
        if (cosine < GIMBAL_LOCK) {
            return new Vector3d(Angles.atan2(ahead.y(), up.y()), Angles.atan2(-right.z, 0), 0);
        }
        double sign = ahead.z() > 0 ? -1 : 1;
        return new Vector3d(
                Angles.atan2(sign * up.z(), -sign * ahead.z()),
                Angles.atan2(-right.z, sign * cosine),
                Angles.atan2(sign * right.y, sign * right.x));
    }
}
