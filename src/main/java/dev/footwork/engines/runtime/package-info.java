/** The scripts that an export gives a game: Footwork's motor again, in GDScript and in C#. */
@NullMarked
package dev.footwork.engines.runtime;

import org.jspecify.annotations.NullMarked;
