package dev.footwork.level;

import org.joml.Vector2d;
import org.joml.Vector3dc;

/** A surface that is too curved to have a flat grid projected on to it, and so lays out its own grid. */
@FunctionalInterface
public interface CurvedSurface {
    /** Where a point of the surface is on the grid, in metres. At a seam, it is on the same side as {@code near}. */
    Vector2d gridPosition(Vector3dc point, Vector3dc near);
}
