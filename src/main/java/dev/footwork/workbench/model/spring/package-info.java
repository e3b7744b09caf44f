/** How spring legs answer a take-off and a landing. */
@NullMarked
package dev.footwork.workbench.model.spring;

import org.jspecify.annotations.NullMarked;
