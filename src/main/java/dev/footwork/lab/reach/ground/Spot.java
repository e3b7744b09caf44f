package dev.footwork.lab.reach.ground;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A sample of ground on which the body has room to stand.
 *
 * @param area the square metres that it stands for. It is 0 on ground so narrow that the grid missed it.
 */
public record Spot(int index, Vector3dc point, Vector3dc normal, Vector3dc up, double area, Kind kind) {
    /** Ground of any kind but the first counts only if it is reached. */
    public enum Kind {
        OPEN,
        UNDER_WATER,
        LAUNCH_PAD,
        /** Inside a closed mesh, which may be a solid or a room. */
        ENCLOSED
    }

    /** The metres between neighbours, as seen from above. */
    public static final double SPACING = Grid.FINE.metres();

    /** The way along the ground to the next spot, in the first or the second direction of the grid. */
    public Vector3d step(int direction) {
        int upright = normal.maxComponent();
        int axis = (upright + 1 + direction) % 3;
        return new Vector3d()
                .setComponent(axis, SPACING)
                .setComponent(upright, -SPACING * normal.get(axis) / normal.get(upright));
    }

    /** Where it is filed in the grid. */
    public Vector3d place() {
        return Grid.placeOf(point, up);
    }
}
