/** What a character can do besides walking and jumping. */
@NullMarked
package dev.footwork.motor.moves;

import org.jspecify.annotations.NullMarked;
