/** Measures a preset's feel and warns of its faults, always by running the motor. */
@NullMarked
package dev.footwork.lab;

import org.jspecify.annotations.NullMarked;
