/** What the window shows and what its controls do, with no control in sight, so that it is tested without a window. */
@NullMarked
package dev.footwork.workbench.model;

import org.jspecify.annotations.NullMarked;
