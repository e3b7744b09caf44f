/** One side's 3D view. It is drawn in the level's own coordinates, with the camera turned over to suit JavaFX. */
@NullMarked
package dev.footwork.workbench.viewport;

import org.jspecify.annotations.NullMarked;
