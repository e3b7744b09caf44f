/** What must stay true of a preset in a level, and the file that says so. */
@NullMarked
package dev.footwork.checks;

import org.jspecify.annotations.NullMarked;
