/** Figures and tables as text. */
@NullMarked
package dev.footwork.report.text;

import org.jspecify.annotations.NullMarked;
