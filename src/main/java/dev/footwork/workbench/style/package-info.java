/** The window's look, and the small helpers that every area's view uses. */
@NullMarked
package dev.footwork.workbench.style;

import org.jspecify.annotations.NullMarked;
