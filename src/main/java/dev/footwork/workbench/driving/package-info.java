/** Sends the keyboard and the gamepads to the pilot, and lets the user rebind the keys. */
@NullMarked
package dev.footwork.workbench.driving;

import org.jspecify.annotations.NullMarked;
