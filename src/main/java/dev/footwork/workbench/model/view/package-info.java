/** The state behind the views, the charts, the level tools and the settings panel. */
@NullMarked
package dev.footwork.workbench.model.view;

import org.jspecify.annotations.NullMarked;
