/** A take is recorded input. A run plays a take through a preset in a level, and gives a trace. */
@NullMarked
package dev.footwork.replay;

import org.jspecify.annotations.NullMarked;
