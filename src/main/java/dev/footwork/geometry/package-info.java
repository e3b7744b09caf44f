/** Triangles, the bounding-volume tree over them, and capsule queries. Lengths are in metres. */
@NullMarked
package dev.footwork.geometry;

import org.jspecify.annotations.NullMarked;
