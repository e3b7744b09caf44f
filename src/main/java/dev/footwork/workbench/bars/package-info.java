/** The bars and panels around the 3D views. */
@NullMarked
package dev.footwork.workbench.bars;

import org.jspecify.annotations.NullMarked;
