/** Reads and writes presets, takes, levels, meshes and traces, and finds the built-in ones. */
@NullMarked
package dev.footwork.files;

import org.jspecify.annotations.NullMarked;
