package dev.footwork.lab.trial;

import dev.footwork.geometry.Mesh;
import dev.footwork.level.Features;
import dev.footwork.level.Level;
import dev.footwork.level.Shapes;
import dev.footwork.level.Solid;
import dev.footwork.level.Spawn;
import dev.footwork.level.UniformGravity;
import dev.footwork.motor.Motor;
import dev.footwork.motor.settings.Settings;
import java.util.List;
import org.joml.Vector3d;

/** Builds the small levels in which sizes are measured. The character runs along -Z, and so do all distances. */
public final class Blocks {
    /** A distance in metres that is further than any trial travels. */
    public static final double FAR = 10_000;

    private Blocks() {}

    /** A block of endless width and depth, from one distance to another. */
    public static Mesh ground(double from, double to, double top) {
        return Shapes.box(new Vector3d(-FAR, -FAR, -to), new Vector3d(FAR, top, -from));
    }

    public static Motor motor(Settings settings, Mesh... meshes) {
        Solid solid = new Solid(Mesh.union(List.of(meshes)), Solid.Scenery.BLOCK, false);
        return new Motor(settings, new Level("", Spawn.ORIGIN, UniformGravity.Y_UP, List.of(solid), Features.NONE));
    }
}
