/** Finds all the ground that a preset can get to in a level, by playing the motor from saved states. */
@NullMarked
package dev.footwork.lab.reach;

import org.jspecify.annotations.NullMarked;
