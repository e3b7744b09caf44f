package dev.footwork.level;

import dev.footwork.geometry.Mesh;
import java.util.List;
import org.joml.Vector3d;

/** The levels that ship with Footwork. */
public enum BuiltInLevel {
    COURSE(Course.build()),
    FLAT(flat());

    /** Wide enough that the fastest legal character stays on it for the length of any metric's take. */
    private static final double FLAT_HALF_WIDTH = 20_000;

    private final Level level;

    BuiltInLevel(Level level) {
        this.level = level;
    }

    public Level level() {
        return level;
    }

    private static Level flat() {
        double half = FLAT_HALF_WIDTH;
        Mesh floor = new Mesh.Builder()
                .face(
                        new Vector3d(-half, 0, half),
                        new Vector3d(half, 0, half),
                        new Vector3d(half, 0, -half),
                        new Vector3d(-half, 0, -half))
                .build();
        List<Solid> solids = List.of(new Solid(floor, Solid.Scenery.FLOOR, false));
        return new Level("Flat", Spawn.ORIGIN, UniformGravity.Y_UP, solids, List.of());
    }
}
