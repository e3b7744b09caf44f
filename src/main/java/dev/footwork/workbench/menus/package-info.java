/** The menus, which also hold every keyboard shortcut. */
@NullMarked
package dev.footwork.workbench.menus;

import org.jspecify.annotations.NullMarked;
