/** Charts and tables, for the window and for files alike. */
@NullMarked
package dev.footwork.report;

import org.jspecify.annotations.NullMarked;
