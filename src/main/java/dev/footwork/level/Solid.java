package dev.footwork.level;

import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Surface;
import org.jspecify.annotations.Nullable;

/**
 * A piece of a level. What is drawn and what collides are these same triangles.
 *
 * @param filled whether the mesh is closed and nothing may be inside it; otherwise it is only a surface, or a room
 * @param motion null for a solid that never moves
 * @param surface what its ground does to whoever stands on it
 * @param annexed whether it gets a tree apart from the other solids. The order of a tree's triangles can change a
 *     trace, so this lets a built-in level grow and leave the runs in its older part as they were.
 */
public record Solid(
        Mesh mesh, Role role, boolean filled, @Nullable Motion motion, Surface surface, boolean annexed) {
    public Solid(Mesh mesh, Role role, boolean filled, @Nullable Motion motion) {
        this(mesh, role, filled, motion, Surface.PLAIN, false);
    }

    public Solid(Mesh mesh, Role role, boolean filled) {
        this(mesh, role, filled, null);
    }

    public Solid with(Surface changed) {
        return new Solid(mesh, role, filled, motion, changed, annexed);
    }

    public Solid annex() {
        return new Solid(mesh, role, filled, motion, surface, true);
    }

    /** The mesh where it is at a time of the level's clock. */
    public Mesh meshAt(double time) {
        return motion == null ? mesh : mesh.placed(motion.placementAt(time));
    }

    /** What the solid is for. This decides its colour, and never affects collision. */
    public sealed interface Role {}

    /** A solid that does not test any particular size of obstacle. */
    public enum Scenery implements Role {
        FLOOR,
        BLOCK,
        /** A solid that moves. */
        MACHINE,
        /** A designer's own shape. Each face is coloured by its own slope. */
        TERRAIN
    }

    /** One or more steps, each {@code height} metres high. */
    public record Step(double height) implements Role {}

    /**
     * Ground that gravity follows, and that is seen from both sides.
     *
     * @param colour a place on a wheel of colours, from 0 to 1
     */
    public record Curved(CurvedSurface surface, double colour) implements Role {}

    /** A block to jump on to, {@code height} metres high. */
    public record Ledge(double height) implements Role {}

    /** The platform on the far side of a gap that is {@code width} metres wide. */
    public record Gap(double width) implements Role {}

    /** A ramp of the given steepness. */
    public record Slope(double degrees) implements Role {}
}
