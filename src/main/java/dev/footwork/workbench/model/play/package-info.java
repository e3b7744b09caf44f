/** Playing and reviewing takes in the level that is open. */
@NullMarked
package dev.footwork.workbench.model.play;

import org.jspecify.annotations.NullMarked;
