/** Turns keys and a gamepad into the controls of a take. */
@NullMarked
package dev.footwork.input;

import org.jspecify.annotations.NullMarked;
