/** The live link: a side's values go to a game's folder, and what the game records comes back. */
@NullMarked
package dev.footwork.workbench.model.link;

import org.jspecify.annotations.NullMarked;
