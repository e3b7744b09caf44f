package dev.footwork.level;

import dev.footwork.geometry.Mesh;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The levels that ship with Footwork. Each is built when it is first asked for. */
public enum BuiltInLevel {
    COURSE("Course", Course::build),
    FLAT("Flat", BuiltInLevel::flat),
    MOBIUS("Möbius strip", MobiusLevel::build),
    PLANET("Planet", PlanetLevel::build);

    /** In metres: an hour's walk at the default speed. */
    private static final double FLAT_HALF_WIDTH = 20_000;

    private final String title;
    private final Function<String, Level> builder;
    private @Nullable Level level;

    BuiltInLevel(String title, Function<String, Level> builder) {
        this.title = title;
        this.builder = builder;
    }

    public String title() {
        return title;
    }

    public synchronized Level level() {
        if (level == null) {
            level = builder.apply(title);
        }
        return level;
    }

    private static Level flat(String name) {
        Mesh floor = Shapes.sheet(1, 1, (u, v) -> new Vector3d(2 * u - 1, 0, 1 - 2 * v).mul(FLAT_HALF_WIDTH));
        return new Level(
                name,
                Spawn.ORIGIN,
                UniformGravity.Y_UP,
                List.of(new Solid(floor, Solid.Scenery.FLOOR, false)),
                List.of());
    }
}
