/** Plays the parts of a recording with the motor, and says how far it misses them. */
@NullMarked
package dev.footwork.lab.fit.play;

import org.jspecify.annotations.NullMarked;
