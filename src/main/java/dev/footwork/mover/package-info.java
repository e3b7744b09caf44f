/** Moves a capsule through a level: sliding, stepping, snapping and finding the ground, about any up. */
@NullMarked
package dev.footwork.mover;

import org.jspecify.annotations.NullMarked;
