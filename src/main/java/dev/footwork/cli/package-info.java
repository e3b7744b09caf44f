/** The commands and the entry point. Results go to standard output, and messages to standard error. */
@NullMarked
package dev.footwork.cli;

import org.jspecify.annotations.NullMarked;
