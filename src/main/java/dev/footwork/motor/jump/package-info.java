/** The rules of going up and coming down: jumps, legs, gravity and the ground check. */
@NullMarked
package dev.footwork.motor.jump;

import org.jspecify.annotations.NullMarked;
