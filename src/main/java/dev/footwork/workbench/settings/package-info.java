/** The settings panel, built from the settings' declarations. */
@NullMarked
package dev.footwork.workbench.settings;

import org.jspecify.annotations.NullMarked;
