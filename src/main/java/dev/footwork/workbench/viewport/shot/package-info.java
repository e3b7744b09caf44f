/** What one picture of a view shows, as a value that can be compared with the last one. */
@NullMarked
package dev.footwork.workbench.viewport.shot;

import org.jspecify.annotations.NullMarked;
