/** Finds the settings, and the input, with which the motor moves as a recording does. */
@NullMarked
package dev.footwork.lab.fit;

import org.jspecify.annotations.NullMarked;
