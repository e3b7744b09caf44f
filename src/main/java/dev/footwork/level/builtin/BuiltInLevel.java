package dev.footwork.level.builtin;

import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Pose;
import dev.footwork.level.CurvedSolids;
import dev.footwork.level.Features;
import dev.footwork.level.Level;
import dev.footwork.level.MobiusStrip;
import dev.footwork.level.Shapes;
import dev.footwork.level.Solid;
import dev.footwork.level.Spawn;
import dev.footwork.level.UniformGravity;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The levels that ship with Footwork. Each is built when it is first asked for. */
public enum BuiltInLevel {
    COURSE("Course", Course::build),
    FLAT("Flat", BuiltInLevel::flat),
    MOBIUS("Möbius strip", BuiltInLevel::mobius),
    PLANET("Planet", PlanetLevel::build);

    /** This many metres is about an hour's walk at the default speed. */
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

    /** One lap ends on the opposite face from the spawn, and two laps end back at the spawn. */
    private static Level mobius(String name) {
        MobiusStrip strip = MobiusStrip.STANDARD;
        Spawn spawn = new Spawn(new Vector3d(strip.radius(), 0, 0), 0);
        return new Level(name, spawn, strip, CurvedSolids.bands(strip, new Pose()), Features.NONE);
    }

    private static Level flat(String name) {
        Mesh floor = Shapes.sheet(1, 1, (u, v) -> new Vector3d(2 * u - 1, 0, 1 - 2 * v).mul(FLAT_HALF_WIDTH));
        return new Level(
                name,
                Spawn.ORIGIN,
                UniformGravity.Y_UP,
                List.of(new Solid(floor, Solid.Scenery.FLOOR, false)),
                Features.NONE);
    }
}
