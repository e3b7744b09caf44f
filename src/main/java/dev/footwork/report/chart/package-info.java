/** Charts, drawn the same way in the window and in files. */
@NullMarked
package dev.footwork.report.chart;

import org.jspecify.annotations.NullMarked;
