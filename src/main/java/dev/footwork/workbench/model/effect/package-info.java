/** Which part of a take a setting changes. */
@NullMarked
package dev.footwork.workbench.model.effect;

import org.jspecify.annotations.NullMarked;
