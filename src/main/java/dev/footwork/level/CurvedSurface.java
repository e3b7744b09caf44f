package dev.footwork.level;

import org.joml.Vector2d;
import org.joml.Vector3dc;

/** A surface that a flat grid cannot be projected on to, and that lays out its own. */
@FunctionalInterface
public interface CurvedSurface {
    /** Where a point of the surface is on the grid, in metres. At a seam, it is on the same side as {@code near}. */
    Vector2d gridPosition(Vector3dc point, Vector3dc near);
}
