/** What the Help menu opens: the search for commands and settings, the manual, and the facts about the program. */
@NullMarked
package dev.footwork.workbench.help;

import org.jspecify.annotations.NullMarked;
