/** Saved work: both presets, the level, the takes and the view. */
@NullMarked
package dev.footwork.workspace;

import org.jspecify.annotations.NullMarked;
