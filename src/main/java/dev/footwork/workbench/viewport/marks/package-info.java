/** Draws what explains a run: trails, apexes, jump probes, the ruler and the motor overlay. */
@NullMarked
package dev.footwork.workbench.viewport.marks;

import org.jspecify.annotations.NullMarked;
