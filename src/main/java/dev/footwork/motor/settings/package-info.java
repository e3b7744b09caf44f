/** The kinds of setting, and the immutable values that make a preset. */
@NullMarked
package dev.footwork.motor.settings;

import org.jspecify.annotations.NullMarked;
