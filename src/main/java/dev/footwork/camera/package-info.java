/** Camera rigs. They read a trace after the motor has run, so nothing here can change a run. */
@NullMarked
package dev.footwork.camera;

import org.jspecify.annotations.NullMarked;
