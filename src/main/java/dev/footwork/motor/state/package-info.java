/** What a tick is given, what it hands on to the next, and what it reports. */
@NullMarked
package dev.footwork.motor.state;

import org.jspecify.annotations.NullMarked;
