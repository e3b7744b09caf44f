/** Samples the ground of a level on which a body has room to stand. */
@NullMarked
package dev.footwork.lab.reach.ground;

import org.jspecify.annotations.NullMarked;
