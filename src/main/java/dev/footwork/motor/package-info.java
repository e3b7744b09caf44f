/** The tick: a function of state, input, settings and level alone. Mass is 1, so forces are accelerations. */
@NullMarked
package dev.footwork.motor;

import org.jspecify.annotations.NullMarked;
