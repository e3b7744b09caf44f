/** Shows a recording over the charts, and fits a side to it. */
@NullMarked
package dev.footwork.workbench.model.fit;

import org.jspecify.annotations.NullMarked;
