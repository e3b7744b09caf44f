/** The window: it starts JavaFX, and wires the areas in the sub-packages to the models. */
@NullMarked
package dev.footwork.workbench;

import org.jspecify.annotations.NullMarked;
