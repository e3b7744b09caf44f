/** The two presets that are being edited, and the files that they came from. */
@NullMarked
package dev.footwork.workbench.model.presets;

import org.jspecify.annotations.NullMarked;
