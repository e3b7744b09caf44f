/** Reads and writes presets, takes, levels and traces, and finds the built-in ones. */
@NullMarked
package dev.footwork.files;

import org.jspecify.annotations.NullMarked;
