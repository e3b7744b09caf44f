/** Reads jumps, a path and the steering out of noisy samples, without playing the motor. */
@NullMarked
package dev.footwork.lab.fit.motion;

import org.jspecify.annotations.NullMarked;
