/** What a character moves in: solids, gravity, a spawn and signs; and the built-in levels. */
@NullMarked
package dev.footwork.level;

import org.jspecify.annotations.NullMarked;
