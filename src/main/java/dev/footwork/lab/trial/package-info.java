/** Scripted runs and jumps, and the obstacles that they are tried against. */
@NullMarked
package dev.footwork.lab.trial;

import org.jspecify.annotations.NullMarked;
