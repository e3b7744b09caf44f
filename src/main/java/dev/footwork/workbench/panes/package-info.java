/** How the window is divided among its panes. */
@NullMarked
package dev.footwork.workbench.panes;

import org.jspecify.annotations.NullMarked;
