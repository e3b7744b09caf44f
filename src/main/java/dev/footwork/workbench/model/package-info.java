/** What all models share: undo, notices and preferences. No model knows a control, so tests need no window. */
@NullMarked
package dev.footwork.workbench.model;

import org.jspecify.annotations.NullMarked;
