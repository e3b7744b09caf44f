/** The streams that the commands print to. */
@NullMarked
package dev.footwork.cli.console;

import org.jspecify.annotations.NullMarked;
