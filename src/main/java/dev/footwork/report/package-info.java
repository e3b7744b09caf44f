/** The pages that Footwork writes: the comparison of two presets, and the level sheet. */
@NullMarked
package dev.footwork.report;

import org.jspecify.annotations.NullMarked;
