/** Runs the native libraries that decode FBX, Draco and meshopt, in a process that may crash without harm. */
@NullMarked
package dev.footwork.files.decode;

import org.jspecify.annotations.NullMarked;
