/** Text and JSON on disk, with messages that say where a file is wrong and how to mend it. */
@NullMarked
package dev.footwork.files.text;

import org.jspecify.annotations.NullMarked;
