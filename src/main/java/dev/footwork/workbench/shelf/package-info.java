/** The shelf of variations, and the thumbnails of jumps. */
@NullMarked
package dev.footwork.workbench.shelf;

import org.jspecify.annotations.NullMarked;
