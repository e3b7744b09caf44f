/** What a character moves in: solids, gravity, a spawn and signs. */
@NullMarked
package dev.footwork.level;

import org.jspecify.annotations.NullMarked;
