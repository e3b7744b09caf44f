/** Searches over settings: for those that meet a designer's targets, or through a whole grid of them. */
@NullMarked
package dev.footwork.lab.solve;

import org.jspecify.annotations.NullMarked;
