package dev.footwork.level;

import dev.footwork.geometry.Mesh;

/**
 * A piece of a level. What is drawn and what collides are these same triangles.
 *
 * @param filled whether the mesh is closed and nothing may be inside it; otherwise it is only a surface, or a room
 */
public record Solid(Mesh mesh, Role role, boolean filled) {

    /** What the solid is there for, which decides its colour and never its collision. */
    public sealed interface Role {}

    /** A solid that tests nothing. */
    public enum Scenery implements Role {
        FLOOR,
        BLOCK
    }

    /** One or more steps, each {@code height} metres high. */
    public record Step(double height) implements Role {}

    /**
     * Ground that gravity follows, and that is seen from both sides.
     *
     * @param colour a place on a wheel of colours, from 0 to 1
     */
    public record Curved(CurvedSurface surface, double colour) implements Role {}

    /** A ramp of the given steepness. */
    public record Slope(double degrees) implements Role {}
}
