/** The metrics, the probes, the pins and the sweeps, as the window shows them. */
@NullMarked
package dev.footwork.workbench.lab;

import org.jspecify.annotations.NullMarked;
