/** What the window measures and solves: metrics, jump probes, pins, sweeps and checks. */
@NullMarked
package dev.footwork.workbench.model.measure;

import org.jspecify.annotations.NullMarked;
