/** Asks the user for an answer, a choice or a file. */
@NullMarked
package dev.footwork.workbench.dialogs;

import org.jspecify.annotations.NullMarked;
