/** Presets to and from game engines, with an account of what each cannot express. */
@NullMarked
package dev.footwork.engines;

import org.jspecify.annotations.NullMarked;
