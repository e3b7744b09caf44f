/** Every setting, declared once. The panel, validation, files, the command line and the reference page read these. */
@NullMarked
package dev.footwork.motor.settings;

import org.jspecify.annotations.NullMarked;
