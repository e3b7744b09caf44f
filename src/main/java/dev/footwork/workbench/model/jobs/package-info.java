/** Slow work on worker threads, and the delivery of its results to the UI thread. */
@NullMarked
package dev.footwork.workbench.model.jobs;

import org.jspecify.annotations.NullMarked;
