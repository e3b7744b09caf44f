/** The live charts, and the table of measured feel beside them. */
@NullMarked
package dev.footwork.workbench.charts;

import org.jspecify.annotations.NullMarked;
