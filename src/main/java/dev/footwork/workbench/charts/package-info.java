/** The live charts. */
@NullMarked
package dev.footwork.workbench.charts;

import org.jspecify.annotations.NullMarked;
