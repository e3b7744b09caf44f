/** The variations that are kept on the shelf, their blends and their jump curves. */
@NullMarked
package dev.footwork.workbench.model.shelf;

import org.jspecify.annotations.NullMarked;
