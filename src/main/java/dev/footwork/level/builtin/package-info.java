/** The levels that ship with Footwork. */
@NullMarked
package dev.footwork.level.builtin;

import org.jspecify.annotations.NullMarked;
