/** The ground that each side can reach, as the window shows it. */
@NullMarked
package dev.footwork.workbench.model.reach;

import org.jspecify.annotations.NullMarked;
