/** The commands that open, save and export files. */
@NullMarked
package dev.footwork.workbench.documents;

import org.jspecify.annotations.NullMarked;
