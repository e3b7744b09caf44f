/** Reads a motion that was tracked in a video, or logged by any game. */
@NullMarked
package dev.footwork.files.recording;

import org.jspecify.annotations.NullMarked;
