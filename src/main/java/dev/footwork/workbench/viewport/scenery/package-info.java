/** Draws the level: its solids, terrain, ladders, water and signs. */
@NullMarked
package dev.footwork.workbench.viewport.scenery;

import org.jspecify.annotations.NullMarked;
