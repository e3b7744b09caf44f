/** The rules that turn the stick into velocity and into a facing. */
@NullMarked
package dev.footwork.motor.walk;

import org.jspecify.annotations.NullMarked;
