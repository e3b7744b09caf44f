/** Draws a character, with its shadow and its trails. */
@NullMarked
package dev.footwork.workbench.viewport.actor;

import org.jspecify.annotations.NullMarked;
