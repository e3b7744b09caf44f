/** Every setting, declared once. The panel, validation, files, the command line and the manual read these. */
@NullMarked
package dev.footwork.motor.settings.groups;

import org.jspecify.annotations.NullMarked;
