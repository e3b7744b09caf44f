/** Takes a character through time: the integrators, leaving and meeting the ground, and platforms. */
@NullMarked
package dev.footwork.motor.travel;

import org.jspecify.annotations.NullMarked;
