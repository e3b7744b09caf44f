/** The meshes, materials, lights and transforms that everything in a view is built from. */
@NullMarked
package dev.footwork.workbench.viewport.shapes;

import org.jspecify.annotations.NullMarked;
