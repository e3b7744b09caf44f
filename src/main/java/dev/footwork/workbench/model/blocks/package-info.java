/** How blocks are placed, moved, sized and turned. It is all arithmetic, with no state. */
@NullMarked
package dev.footwork.workbench.model.blocks;

import org.jspecify.annotations.NullMarked;
